"""Rebuilds words/everyday-*.txt, the coach's vocabulary, from Debian's scowl and wordnet-base.

Run it with no arguments, after build-words.py. Each line is a word, how common it is, and a meaning unless the list of
answers has one. Read what changes before you commit: the review shows these words.
"""

import importlib
import re
import sys

sys.dont_write_bytecode = True
lists = importlib.import_module("build-words")

# How common the words of each level of SCOWL are.
COMMONNESS = {10: 6, 20: 5, 35: 4, 40: 3, 50: 2}
# A tense or a comparative is seldom chosen as an answer. A plural never is, as the help says, so none is listed.
INFLECTED = 1
# Above this level, long words are mostly bookish.
LAST_LEVEL_OF_LONG_WORDS = 40
GRIM = re.compile(r"\b(sex|erotic|genital|offensive|obscen|derogat|disparag|prostitut|urin|fec[ae]|narcotic|kill|murder|drunk)")
# The parts of speech that take each ending.
ENDINGS = {"ed": "verb", "ing": "verb", "er": "adj", "est": "adj", "ly": "adj"}
# A form is a word in its own right, as BEING and MIGHT are, if WordNet's texts use it as a noun this often.
USES_OF_A_NOUN = 3


def base_of(word: str, senses: dict[str, list], levels: dict[str, int]) -> str | None:
    """The word that this is a regular form of. Hoped is from hope, and hopped from hop."""
    stems = {
        base for ending, part in ENDINGS.items() for base in lists.bases(word, ending)
        if base in levels and any(sense.part == part for sense in senses.get(base, []))
    }
    return min(stems, key=lambda base: (not base.endswith("e"), levels[base], base), default=None)


def main() -> None:
    senses = lists.read_senses()
    unfit = lists.edit_words("offensive.txt") | lists.edit_words("not-everyday.txt")
    written = lists.edit_meanings("everyday-meanings.txt")
    rows = (row for part in lists.PARTS for row in map(str.split, lists.wordnet_rows(f"{part}.exc")))
    irregular = {row[0]: row[1] for row in rows if row[0] not in row[1:]}
    levels: dict[str, int] = {}
    for level in sorted(COMMONNESS, reverse=True):
        for spelling in ("english", "american", "british"):
            levels.update(dict.fromkeys(lists.scowl(spelling, level), level))
    forms, known, spelt_alike = set(irregular), set(levels), lists.scowl("english", max(COMMONNESS))

    def commonness(word: str) -> int:
        level = levels.get(word, max(COMMONNESS))
        is_seldom_used = level == 35 and not lists.is_familiar(word, senses.get(word, []))
        return COMMONNESS[level] - is_seldom_used if word in spelt_alike else min(COMMONNESS.values())

    def entry(word: str) -> tuple[int, str] | None:
        if not lists.is_clean(word, unfit) or irregular.get(word) in unfit:
            return None
        if word in written:
            return commonness(word), written[word]
        is_plural = word[:-1] in levels or not lists.bases(word, "es").isdisjoint(levels)
        if re.search("[^s]s$", word) and is_plural:
            return None
        # These meanings are no hints, so there is no word to hide in them.
        text = lists.meaning("#", [sense for sense in senses.get(word, []) if not sense.is_marked], unfit)
        if text and GRIM.search(text):
            return None
        base = irregular.get(word) or base_of(word, senses, levels)
        uses_as_noun = sum(sense.uses for sense in senses.get(word, []) if sense.part == "noun")
        if base and uses_as_noun < USES_OF_A_NOUN and lists.is_inflection(word, senses, forms, known):
            return (INFLECTED, f"a form of {base.upper()}") if base in levels and levels[word] <= 35 else None
        is_bookish = len(word) > 5 and levels[word] > LAST_LEVEL_OF_LONG_WORDS
        return (commonness(word), text) if text and not is_bookish else None

    for length in lists.LENGTHS:
        paths = lists.WORDS.rglob(f"answers-{length}.txt")
        answers = {line.split()[0] for path in paths for line in path.read_text().splitlines()}
        entries = {word: entry(word) for word in levels if len(word) == length and word not in answers}
        entries |= {word: (commonness(word), "") for word in answers}
        lines = [f"{word} {found[0]} {found[1]}".rstrip() + "\n" for word, found in sorted(entries.items()) if found]
        (lists.WORDS / f"everyday-{length}.txt").write_text("".join(lines))
        print(f"{length} letters: {len(lines)} everyday words")


if __name__ == "__main__":
    main()
