"""HTTP, WebSockets and storage around the tables. Every subpackage is a feature that `app` adds to the server."""
