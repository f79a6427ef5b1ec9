"""The static edition's host of rooms: Pyodide, in a worker of the page's own."""
