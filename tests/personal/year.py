"""Find every daily deal of a year, and say what it took: python -m tests.personal.year 2027"""

import statistics
import sys
import time
from datetime import date

from reverie.games.emlekek.daily import LEVELS, daily_deal


def timed(day, level):
    start = time.process_time()
    return daily_deal(day, level), time.process_time() - start


def main(year):
    days = [date.fromordinal(day) for day in range(date(year, 1, 1).toordinal(), date(year + 1, 1, 1).toordinal())]
    for level in LEVELS:
        dailies, seconds = zip(*(timed(day, level) for day in days), strict=True)
        print(
            f"{level}: {len({daily.deal for daily in dailies})} distinct deals,",
            f"{sum(daily.passed_over == 0 for daily in dailies)} first candidates won,",
            f"at most {max(daily.passed_over for daily in dailies)} passed over,",
            f"CPU seconds mean {statistics.mean(seconds):.2f} and most {max(seconds):.2f}",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]))
