"""Rebuilds words/ from Debian's scowl and wordnet-base, and the lists in words/edits/.

Run it with no arguments. The first edition goes in words/, and what the second adds in words/second/.
An edition's answers must not change once it is released, since its seeds would then deal other words.
Read any new answer before you commit: no filter knows what is fit for a public screen.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

WORDS = Path(__file__).resolve().parents[1] / "words"
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
LENGTHS = range(3, 9)
LONGEST_MEANING = 92
MASK = "___"

# WordNet's numbers for parts of speech and for its files of related senses.
PARTS = {"noun": "1", "verb": "2", "adj": "3", "adv": "4"}
ANIMALS, ARTEFACTS, FOODS, PEOPLE, PLANTS = 5, 6, 13, 18, 20
CLAUSE = re.compile(r",? (?=(?:especially|usually|typically|often|used|that|which|having|with|consisting|serving) )|: ")
DANGLES = re.compile(r"\b(a|an|the|or|and|of|in|on|from|by|to|be|is|are|way|especially|usually|often|that|\w+ed|\w+ing)$")
# Glosses that talk about the word, and those that give away nothing.
NO_MEANING = re.compile(r"terms? (for|refer)|quantifier|intensi(ve|fier)|primarily \w+ sense|extended meanings|^used (of|to form)")


@dataclass(frozen=True)
class Sense:
    part: str
    topic: int
    gloss: str
    # How often WordNet's tagged texts use the word in this sense.
    uses: int
    # Its place among the word's senses, and the word's place among its synonyms.
    rank: int
    synonym_rank: int
    # Marked as slang, a slur, a trade name or the like.
    is_marked: bool


@dataclass(frozen=True)
class Edition:
    # By answer.
    meanings: dict[str, str]
    guesses: set[str]


def edit_lines(name: str) -> list[str]:
    lines = (WORDS / "edits" / name).read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def edit_words(name: str) -> set[str]:
    return {word for line in edit_lines(name) for word in line.split()}


def edit_meanings(name: str) -> dict[str, str]:
    return dict(line.split(" ", 1) for line in edit_lines(name))


def scowl(spellings: str, top_level: int) -> set[str]:
    """The lower-case words up to a level, which leaves out names and abbreviations."""
    files = [path for path in SCOWL.glob(f"{spellings}-words.*") if int(path.suffix[1:]) <= top_level]
    accents = str.maketrans("àáâäåçèéêëíîïñóôöùúûü", "aaaaaceeeeiiinooouuuu")
    words = (word.translate(accents) for path in files for word in path.read_text().split())
    return {word for word in words if re.fullmatch("[a-z]+", word)}


def well_known_names() -> set[str]:
    """Level 95 lists these again in lower case, as if LONDON and APRIL were words."""
    files = [path for path in SCOWL.glob("english-upper.*") if int(path.suffix[1:]) <= 50]
    return {name.lower() for path in files for name in path.read_text().split()}


def wordnet_rows(name: str) -> Iterator[str]:
    return (line for line in (WORDNET / name).read_text().splitlines() if not line.startswith(" "))


def read_senses() -> dict[str, list[Sense]]:
    uses: dict[tuple[str, str, int], int] = {}
    for key, number, count in map(str.split, wordnet_rows("cntlist.rev")):
        word, place = key.split("%")
        uses[word, place[0].replace("5", "3"), int(number)] = int(count)
    senses: dict[str, list[Sense]] = defaultdict(list)
    for part, digit in PARTS.items():
        synsets = {line[:8]: line for line in wordnet_rows(f"data.{part}")}
        for word, _, count, *rest in map(str.split, wordnet_rows(f"index.{part}")):
            for rank, offset in enumerate(rest[-int(count):]):
                head, gloss = synsets[offset].split(" | ", 1)
                fields = head.split()
                synonyms = [name.split("(")[0] for name in fields[4:4 + 2 * int(fields[3], 16):2]]
                if word in synonyms:
                    used = uses.get((word, digit, rank + 1), 0)
                    senses[word].append(Sense(part, int(fields[1]), gloss, used, rank, synonyms.index(word), ";u" in fields))
    return senses


def bases(word: str, ending: str) -> set[str]:
    """What the word could be without an ending: hop, hope and hopp for hopped."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return set()
    return {stem, stem + "e", re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)}


def is_inflection(word: str, senses: dict[str, list[Sense]], irregular: set[str], known: set[str]) -> bool:
    def parts(of: str) -> set[str]:
        return {sense.part for sense in senses.get(of, [])}

    is_noun = "noun" in parts(word)
    return (
        word in irregular
        or (word.endswith("s") and not word.endswith("ss") and bool(({word[:-1]} | bases(word, "es")) & known))
        or any(len(base) > 2 and base in known for base in bases(word, "ed") | bases(word, "ing"))
        or (not is_noun and any("adj" in parts(base) for base in bases(word, "er") | bases(word, "est")))
        or (len(word) > 5 and word.endswith("ly") and parts(word) == {"adv"})
    )


def is_familiar(word: str, senses: list[Sense]) -> bool:
    """Level 35 holds many long, bookish words. Keep those in use, and the names of things."""
    is_thing = any(sense.rank == 0 and sense.topic in (ANIMALS, FOODS, PLANTS) for sense in senses)
    least_uses = 1 if any(sense.rank == 0 and sense.topic == ARTEFACTS for sense in senses) else 4
    return len(word) <= 5 or is_thing or sum(sense.uses for sense in senses) >= least_uses


def shortened(gloss: str) -> str | None:
    """The definition without its examples and asides, cut at a clause if it is too long."""
    text = re.sub(r"\([^()]*\)", "", gloss.split('"')[0]).split(";")[0].replace("`", "'")
    text = re.sub(r" (?=[,:])", "", " ".join(text.split())).strip(" :,")
    if len(text) > LONGEST_MEANING:
        cuts = (text[:clause.start()] for clause in CLAUSE.finditer(text) if 20 <= clause.start() <= LONGEST_MEANING)
        text = max((cut for cut in cuts if not DANGLES.search(cut)), key=len, default="")
    return text if text and not NO_MEANING.search(text) and "(" not in text and ")" not in text else None


def masked(text: str, word: str) -> str:
    """Hides the word, and relatives that would give it away: 'baking' for baker."""
    def gives_away(other: str) -> bool:
        shared = next((at for at, pair in enumerate(zip(word, other)) if pair[0] != pair[1]), min(len(word), len(other)))
        inflects = any(word in bases(other, ending) for ending in ("s", "es", "ed", "ing", "er"))
        holds = other.startswith(word) or other.endswith(word) if len(word) == 3 else word in other
        return holds or inflects or shared >= max(4, len(word) - 3)

    return re.sub("[A-Za-z]+", lambda match: MASK if gives_away(match[0].lower()) else match[0], text)


def is_clean(text: str, offensive: set[str]) -> bool:
    endings = ("s", "es", "ed", "ing", "ly")
    forms = (form for word in re.findall("[a-z]+", text.lower()) for form in {word}.union(*(bases(word, end) for end in endings)))
    return offensive.isdisjoint(forms)


def meaning(word: str, senses: list[Sense], offensive: set[str]) -> str | None:
    """The most used sense. Where counts are too low to tell, things come before people and verbs."""
    def merit(sense: Sense, text: str) -> float:
        is_thing = (sense.topic == ANIMALS and sense.rank < 2) or (sense.topic in (ARTEFACTS, FOODS, PLANTS) and sense.rank == 0)
        weight = sense.uses + 1.5 * is_thing + 0.5 * (sense.synonym_rank == 0) + 2 / (1 + sense.rank) + (sense.part == "noun") / 4
        doubts = sense.is_marked + (sense.topic == PEOPLE) / 2 + text.count(MASK) + (len(text) < 12)
        return weight / (1 + doubts)

    texts = ((sense, shortened(sense.gloss)) for sense in senses)
    usable = [(sense, masked(text, word)) for sense, text in texts if text and is_clean(text, offensive)]
    usable = [(sense, text) for sense, text in usable if text.count(MASK) <= 1]
    return max(usable, key=lambda pair: merit(*pair))[1] if usable else None


def licence() -> str:
    notices = {name: Path(f"/usr/share/doc/{name}/copyright").read_text() for name in ("scowl", "wordnet-base")}
    wordnet = (WORDNET / "data.noun").read_text().splitlines()
    header = [re.sub(r"^ +\d+ ?", "", line).rstrip() for line in wordnet if line.startswith(" ")]
    return "\n".join([
        "The word lists are made from SCOWL, and some of the meanings from WordNet.",
        "Both have been filtered and edited. Their notices follow.",
        "\nSCOWL\n=====\n",
        notices["scowl"][notices["scowl"].index("The collective work is"):].rstrip(),
        "\nWordNet\n=======\n",
        *header,
    ]) + "\n"


def forms(word: str, kind: str) -> set[str]:
    """One of the "nouns" with its plural, or one of the "verbs" with its tenses."""
    stem = re.sub("(?<=[^aeiou])y$", "i", word)
    with_s = stem + "es" if re.search("(s|x|z|ch|sh)$", word) or stem != word else word + "s"
    doubled = re.sub("(?<![aeiou])[aeiou]([bdgmnprt])$", r"\g<0>\1", word).removesuffix("e")
    tenses = {(doubled if stem == word else stem) + "ed", doubled + "ing"}
    return {"nouns": {word, with_s}, "verbs": {word, with_s} | tenses, "others": {word}}[kind]


def first_edition() -> Edition:
    senses = read_senses()
    offensive = edit_words("offensive.txt")
    written = edit_meanings("meanings.txt")
    irregular = {row[0] for part in PARTS for row in map(str.split, wordnet_rows(f"{part}.exc")) if row[0] not in row[1:]}
    # The `english` lists hold only what Britain and America spell alike.
    commonest, common, known = (scowl("english", level) for level in (20, 35, 50))
    known |= scowl("american", 35) | scowl("british", 35)
    answers = {word for word in common if word in commonest or is_familiar(word, senses.get(word, []))}
    answers = {word for word in answers if not is_inflection(word, senses, irregular, known)}
    answers = (answers | edit_words("more-answers.txt") | set(written)) - offensive - edit_words("not-answers.txt")
    meanings = {
        word: masked(written[word], word) if word in written else meaning(word, senses.get(word, []), offensive)
        for word in answers if len(word) in LENGTHS
    }
    guesses = scowl("*", 80) | edit_words("more-guesses.txt") | answers
    return Edition({word: text for word, text in meanings.items() if text}, guesses)


def second_edition(first: Edition) -> Edition:
    """What it adds to the first. Its answers are chosen one by one, so the rules here only check them."""
    answers = edit_meanings("second-answers.txt")
    offensive, spelt_alike = edit_words("offensive.txt"), scowl("english", 70)
    barred = offensive | edit_words("not-answers.txt")
    faults = [
        f"{word}: {fault}" for word, text in answers.items() for fault, is_so in {
            "it is an answer already": word in first.meanings,
            "it is barred": word in barred,
            "SCOWL does not list it, spelt alike in Britain and America": word not in spelt_alike,
            "it is too short or too long": len(word) not in LENGTHS,
            "its meaning gives it away": masked(text, word) != text,
            "its meaning is unfit or too long": not is_clean(text, offensive) or len(text) > LONGEST_MEANING,
        }.items() if is_so
    ]
    if faults:
        sys.exit("\n".join(["words/edits/second-answers.txt has faults:", *faults]))
    kinds = (line.split(": ") for line in edit_lines("second-guesses.txt"))
    modern = {form for kind, words in kinds for word in words.split() for form in forms(word, kind)}
    return Edition(answers, ((scowl("*", 95) - well_known_names()) | modern) - first.guesses)


def write(edition: Edition, folder: Path) -> None:
    for length in LENGTHS:
        answers = [f"{word} {text}\n" for word, text in sorted(edition.meanings.items()) if len(word) == length]
        guesses = [f"{word}\n" for word in sorted(edition.guesses) if len(word) == length]
        (folder / f"answers-{length}.txt").write_text("".join(answers))
        (folder / f"guesses-{length}.txt").write_text("".join(guesses))
        print(f"{folder.name}, {length} letters: {len(answers)} answers, {len(guesses)} guesses")


def main() -> None:
    if not (SCOWL.is_dir() and WORDNET.is_dir()):
        sys.exit("install Debian's scowl and wordnet-base first")
    first = first_edition()
    second = second_edition(first)
    write(first, WORDS)
    write(second, WORDS / "second")
    (WORDS / "LICENSE.txt").write_text(licence())


if __name__ == "__main__":
    main()
