"""The studio's requests, on the server and the page of `serve`."""
