"""The words that people put at the head of a column."""

import re
from collections.abc import Sequence
from typing import Literal, TypeAlias

Role: TypeAlias = Literal["answer", "clue", "number", "other"]

PREAMBLE = 8  # how many rows down a header may stand

_ANSWER = """
answer, answers, word, words, term, terms, entry, solution, keyword, key word, keywords, vocabulary,
vocab, front, spelling, spellings, spelling words, word list, wordlist, phrase, headword, mot, mots,
réponse, réponses, terme, palabra, palabras, respuesta, respuestas, término, solución, wort, wörter,
antwort, begriff, lösung, lösungswort, vokabel, parola, parole, risposta, termine, soluzione,
palavra, palavras, resposta, termo, woord, woorden, antwoord, begrip, ord, svar, sana, sanat,
vastaus, słowo, hasło, odpowiedź, wyraz, slovo, odpověď, szó, válasz, cuvânt, răspuns, kelime,
sözcük, cevap, λέξη, απάντηση, слово, слова, ответ, термин, відповідь, מילה, תשובה, كلمة, الكلمة,
الإجابة, الجواب, शब्द, उत्तर, 単語, 答え, 言葉, 단어, 정답, 낱말, 单词, 词语, 答案, 單詞, 詞語,
คำ, คำศัพท์, คำตอบ, kata, jawaban, từ, đáp án, paraula
"""
_CLUE = """
clue, clues, hint, hints, definition, definitions, meaning, meanings, description, question,
questions, back, translation, explanation, prompt, indice, indices, définition, définitions,
traduction, signification, pista, pistas, definición, significado, pregunta, descripción,
traducción, hinweis, frage, bedeutung, beschreibung, erklärung, umschreibung, übersetzung, tipp,
indizio, definizione, domanda, significato, dica, dicas, definição, pergunta, descrição, aanwijzing,
omschrijving, vraag, betekenis, definitie, ledtråd, ledetråd, fråga, spørgsmål, spørsmål,
forklaring, förklaring, vihje, kysymys, määritelmä, podpowiedź, wskazówka, definicja, pytanie, opis,
nápověda, definice, otázka, meghatározás, kérdés, indiciu, definiție, ipucu, tanım, soru, anlam,
ορισμός, ερώτηση, στοιχείο, подсказка, определение, вопрос, значение, підказка, визначення, питання,
רמז, הגדרה, שאלה, تلميح, التلميح, تعريف, التعريف, السؤال, संकेत, परिभाषा, अर्थ, प्रश्न, ヒント,
意味, カギ, 問題, 힌트, 뜻, 문제, 提示, 线索, 释义, 定义, 線索,
คำใบ้, ความหมาย, petunjuk, gợi ý, definició
"""
_NUMBER = "#, no, nr, n°, nº, №, num, number, id, número, numéro, numero, nummer, 番号, 번호, 序号"
_OTHER = """
english, french, spanish, german, italian, portuguese, dutch, latin, welsh, russian, greek, arabic,
chinese, japanese, français, anglais, español, inglés, deutsch, englisch, italiano, inglese,
nederlands, engels, notes, note, example, category, topic, level, unit, tags, length, difficulty,
name, part of speech
"""
_TABLES: dict[Role, str] = {"answer": _ANSWER, "clue": _CLUE, "number": _NUMBER, "other": _OTHER}
_ROLES = {word.strip(): role for role, words in _TABLES.items() for word in words.split(",")}


def role_of(heading: str) -> Role | None:
    """What a column with this heading holds, or None if the text is no heading that we know."""
    if len(heading) > 60:
        return None
    name = re.sub(r"\(.*\)", "", heading).replace("_", " ").replace("İ", "i").lower()
    first, *others = [_ROLES.get(part.strip(' *:."')) for part in name.split("/")]
    return first if all(others) else None  # "Clue / hint"


def is_header(fields: list[str]) -> bool:
    """Whether a row of several fields names columns, and is not an answer with its clue."""
    roles = [role_of(text) for text in fields]
    if len(fields) < 2 or any(len(text.split()) > 4 for text in fields):
        return False
    if sum(map(bool, roles)) >= 2:
        return True
    return bool({"clue", "answer"} & set(roles[1:])) and len(" ".join(fields).split()) <= 4


def header_index(rows: Sequence[list[str]]) -> int | None:
    """Which of a list's rows of fields is its header, if one is."""
    for index, fields in enumerate(rows[:PREAMBLE]):
        # With nothing below it, or below rows of several fields, only a plain header is believed.
        is_plain = {"answer", "clue"} <= set(map(role_of, fields))
        if any(len(above) > 1 for above in rows[:index]):
            if is_plain and index < len(rows) / 2:
                return index
        elif index == len(rows) - 1:
            return index if is_plain or (len(fields) > 2 and is_header(fields)) else None
        elif is_header(fields):
            return index
    return None
