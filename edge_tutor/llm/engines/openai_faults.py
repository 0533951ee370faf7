"""What a server's error means. Its own words are never passed on, since some repeat the key."""

import re
import time
from email.utils import mktime_tz, parsedate_tz

from edge_tutor.llm.engines.interface import OutOfTokens, RemoteFault

RUBBISH = "sends an error or rubbish. Check its log"

_BAD_KEY = "refuses the key. Check it in the settings"
_NO_CREDIT = "is out of credit. Check the account"
_NOT_FOUND = "is not found. Check the address, which often ends in /v1, and the model's name"
_BY_WORDS = {  # which outrank the status: Gemini's for a bad key is 400, and LM Studio's for a bad path 200
    r"(invalid|incorrect|valid|missing).api.key|api.key.(not valid|invalid|expired)": _BAD_KEY,
    r"insufficient.(quota|credit|balance)|credit balance": _NO_CREDIT,
    r"context.(length|size|window)": "has too little room for the prompt. Give each request 4096 tokens",
    r"unexpected endpoint|model.not.found": _NOT_FOUND,
}
_BY_STATUS = {
    401: _BAD_KEY,
    402: _NO_CREDIT,
    403: _BAD_KEY,
    404: _NOT_FOUND,
    429: "is busy or out of credit. Check the account",
    503: "is busy or still loading. If this goes on, check its log",
}
_LONGEST_WAIT_S = 3600


def fault_named_in(said: str) -> RemoteFault | None:
    """`said` is the server's error, in lower case."""
    if "output limit was reached" in said:
        return OutOfTokens()
    return next((RemoteFault(fault) for words, fault in _BY_WORDS.items() if re.search(words, said)), None)


def fault_of(status: int, said: str, retry_after: str = "") -> RemoteFault:
    other = RUBBISH if status == 200 else f"answers with error {status}. Check its log"
    fault = fault_named_in(said) or RemoteFault(_BY_STATUS.get(status, other))
    fault.retry_after_s = _seconds(retry_after)
    return fault


def _seconds(retry_after: str) -> float:
    """The header holds either seconds or a date."""
    try:
        date = parsedate_tz(retry_after)
        seconds = mktime_tz(date) - time.time() if date else float(retry_after)
    except (ValueError, OverflowError):
        return 0
    return min(seconds, _LONGEST_WAIT_S) if seconds > 0 else 0
