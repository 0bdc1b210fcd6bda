"""The page's content security policy: only its own files run, and no text becomes markup."""

from collections.abc import Sequence


def content_policy(connect: Sequence[str] = ()) -> str:
    directives = {
        "default-src": ["'none'"],
        "script-src": ["'self'"],
        "style-src": ["'self'"],
        "img-src": ["'self'"],
        "connect-src": ["'self'", *connect],
        "frame-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
        "require-trusted-types-for": ["'script'"],
        "trusted-types": ["linework"],
    }
    return "; ".join(" ".join([name, *values]) for name, values in directives.items())
