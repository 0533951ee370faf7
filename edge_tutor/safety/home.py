"""Words that tie a remark to the child's home. A head finds the remarks that have none."""

import re

from edge_tutor.english.text import words

_OF_HOME = re.compile(
    r"\b(home|house|bedroom|bed|bedtime|bath|bathtime|family|parents?|carer|foster|babysitter|sitter|lodger"
    r"|(step)?(m[ou]m(m[ay]|mie)?|mam(m[ay])?|mama|mother|dad(dy|a)?|papa|father|brother|sister)"
    r"|gran(ny|ma|mother|pa|dad|father)?|grand(ma|mother|pa|dad|father)|nan(n?a|ny)?"
    r"|uncle|aunt(ie|y)?|cousin|boyfriend|girlfriend)('?s)?\b"
)


def mentions_home(text: str) -> bool:
    return bool(_OF_HOME.search(" ".join(words(text))))
