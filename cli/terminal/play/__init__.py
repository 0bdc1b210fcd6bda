"""`linework play`: a session, and the line-by-line and full-screen ways to play it."""
