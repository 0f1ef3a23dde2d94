"""What a script calls a list or a table as it prints it.

A log of the search, and a path that keeps its dead ends, can be made by the very same steps.
"""

import re

from mazerender.programs.watching.events import Site

_PATH = re.compile(
    r"\b(path|route|solution|camino|caminho|ruta|chemin|weg|pfad|percorso|путь|маршрут)\b"
    r"|路径|路徑|路线|経路|경로"
)
_VISITS = re.compile(
    r"visit|explor|esplor|travers|expan|examin|check|history|\b(tried|seen|log)\b|(?<!in )\border"
    r"|besucht|посещ|обход|访问|訪問|遍历|探索|방문|탐색"
)
_LOOSE = re.compile(r"\b(search|taken|on|in|of|along|for|between)\b|\(|搜索")
"""Such as "Search path" or "Coins on route", which may be anything."""
_ENDS = re.compile(r"\bfrom\b.*|\bto\b.*")
_FILLER = re.compile(r"\b(is|was|found)\b")
_MOST_WORDS = 4


def says_path(site: Site) -> bool:
    """Whether its last sentence is no more than a name such as "Shortest path from S to E"."""
    *_, sentence = re.split(r"[.!,\n]", site.label.lower().strip(" .\n"))
    name = _ENDS.sub("", sentence)
    is_plain = len(re.findall(r"\w+", name)) <= _MOST_WORDS and not _LOOSE.search(name)
    return is_plain and bool(_PATH.search(name)) and not _VISITS.search(sentence)


def ends_in_path(site: Site) -> bool:
    """Whether it is like "Path:" or "The best path is", and not like "Path hazards:"."""
    *_, last = "", *re.findall(r"\w+", _FILLER.sub("", _ENDS.sub("", site.label.lower())))
    return says_path(site) and bool(_PATH.search(last))


def says_visits(site: Site) -> bool:
    label = site.label.lower()
    return bool(_VISITS.search(label)) and not _PATH.search(label)
