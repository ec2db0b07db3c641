"""The site on a phone with no connection: this same Django app, on Pyodide, in a service worker.

On the server, `build` makes the bundle and `views` serves it. In the worker, static/phone/worker/
loads it and calls `runtime`. docs/phone.md has the whole flow.
"""
