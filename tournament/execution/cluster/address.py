"""Which schedulers can be used without trusting a network. Nothing here needs Dask or connects."""

import re

#: Matched whole, so that Dask cannot find another scheme or host in the address than we did.
_UNDER_TLS = r"(tls|wss)://[^/]+/?"
_LOOPBACK = r"((tcp|ws)://)?(localhost|127(\.(25[0-5]|2[0-4]\d|1?\d?\d)){3}|\[::1\])(:\d+)?/?"
_IN_PROCESS = r"inproc://[\w./-]+"


def is_private(address: str) -> bool:
    forms = _UNDER_TLS, _LOOPBACK, _IN_PROCESS
    return any(re.fullmatch(form, address, re.ASCII) for form in forms)
