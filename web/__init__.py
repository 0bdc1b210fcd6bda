"""The browser's face of the table: a server, the page that it serves, and static sites."""
