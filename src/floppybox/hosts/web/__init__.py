"""The browser. The modules here run in Pyodide, `page` is its JavaScript, and `site` builds it."""
