"""The application's host under Uvicorn: HTTP, WebSockets, their guards, and worker processes."""
