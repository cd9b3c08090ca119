"""Newspaper grids round the first ten answers of 3 to 9 letters of each 20-word list."""

from statistics import mean

from common import laid_out, lists, table, timed


def main():
    usual = mean(timed(laid_out, words)[0] for words in lists(20))
    tens = [[answer for answer in words if 3 <= len(answer) <= 9][:10] for words in lists(20)]
    rows = []
    for size in "11x11", "13x13", "15x15":
        runs = [timed(laid_out, answers, newspaper=True, size=size) for answers in tens]
        counts = [len(places) for _, places in runs]
        time = mean(seconds for seconds, _ in runs) / usual
        rows.append(
            [size, f"{mean(counts):.1f}", f"{counts.count(10)} of {len(tens)}", f"{time:.1f}"]
        )
    table(["size", "words placed, of 10", "lists with all ten", "time over a 20-word search"], rows)


if __name__ == "__main__":
    main()
