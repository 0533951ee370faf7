"""Spanish numbers from 0 to 1,000, and the few words that a child puts around one."""

from collections.abc import Sequence
from functools import cache

from num2words import num2words

from edge_tutor.english.phrasing import LEADS_UP
from edge_tutor.english.quantities import Term, spoken_terms
from edge_tutor.english.text import unaccented

_LARGEST = 1000
_MOST_WORDS = 4  # "ciento treinta y dos"

# As a recogniser that expects English writes them, and as children spell them.
_RESPELT = {
    "quatro": "cuatro", "quattro": "cuatro", "kwatro": "cuatro", "quartro": "cuatro",
    "sinco": "cinco", "sinko": "cinco",
    "cinko": "cinco", "ciete": "siete", "siente": "siete", "syete": "siete", "otcho": "ocho", "ochoa": "ocho",
    "nuevo": "nueve", "nueva": "nueve", "nuebe": "nueve", "dies": "diez", "dias": "diez", "diaz": "diez",
    "onse": "once", "dose": "dos", "doss": "dos", "trace": "tres", "trese": "trece", "sais": "seis",
    "catorse": "catorce", "quatorce": "catorce", "kinse": "quince", "quinse": "quince", "vente": "veinte",
    "beinte": "veinte", "trenta": "treinta", "sien": "cien", "sero": "cero", "oono": "uno",
}  # fmt: skip
# Each is also an English word or name, or another Spanish word.
LOOK_ALIKES = frozenset({"once", "dose", "trace", "diaz", "dias", "dies", "nuevo", "nueva", "ochoa", "mil"})
_FRAMES = {
    "es": "its", "ace": "its", "as": "its",
    "son": "its", "hay": "theres", "quedan": "theres", "creo": "think", "pienso": "think",
    "que": "so", "yo": "i", "la": "the", "el": "the", "las": "the", "respuesta": "answer", "numero": "number",
    "pues": "well", "este": "um", "si": "yes", "quizas": "maybe", "tal": "so", "vez": "maybe", "o": "or",
    "y": "and", "mas": "plus", "menos": "minus", "por": "times", "igual": "equals", "espera": "wait",
    "medio": "half", "media": "half", "punto": "point", "millones": "million", "millon": "million",
    "negativo": "negative", "porque": "because", "sera": "its", "seria": "its", "pero": "but",
    "dolares": "dollars", "centavos": "cents", "minutos": "minutes", "horas": "hours", "segundos": "seconds",
}  # fmt: skip


@cache
def _values() -> dict[str, int]:
    values = {unaccented(num2words(n, lang="es")): n for n in range(_LARGEST + 1)}
    for tens, name in ((10, "diez"), (20, "veinte")):  # as they are said, and were once spelt
        values |= {f"{name} y {num2words(n, lang='es')}": tens + n for n in range(1, 10)}
    return values


def in_english(spoken: Sequence[Term]) -> tuple[list[Term], dict[int, str]]:
    """The terms with each Spanish number as a numeral, and the Spanish for each of those, by index."""
    said = [_RESPELT.get(term.text, term.text) for term in spoken]
    values, translated, spanish, at = _values(), list[Term](), dict[int, str](), 0
    is_all_spanish = all(word in values or word in _FRAMES or word in LEADS_UP for word in said)
    while at < len(said):
        ends = range(min(at + _MOST_WORDS, len(said)), at, -1)
        end = next((end for end in ends if " ".join(said[at:end]) in values), 0)
        if end and (is_all_spanish or end > at + 1 or spoken[at].text not in LOOK_ALIKES):
            spanish[len(translated)] = " ".join(term.text for term in spoken[at:end])
            translated.append(
                Term(str(values[" ".join(said[at:end])]), spoken[at].start, spoken[end - 1].end)
            )
            at = end
        else:
            translated.append(spoken[at]._replace(text=_frame(said, at) or spoken[at].text))
            at += 1
    return (translated, spanish) if spanish else (list(spoken), {})


def with_numerals(text: str) -> str:
    """For a child who works in both languages: "three and four is siete"."""
    translated, spanish = in_english(spoken_terms(text))
    for term in (translated[at] for at in sorted(spanish, reverse=True)):
        text = text[: term.start] + term.text + text[term.end :]
    return text


def _frame(said: Sequence[str], at: int) -> str | None:
    if said[at] in ("es", "son") and said[at - 1 : at] == ["no"]:
        return "not"
    return _FRAMES.get(said[at])
