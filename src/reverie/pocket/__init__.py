"""The application's host in the static edition: Pyodide in a browser's workers. web/pocket/ is the other half."""
