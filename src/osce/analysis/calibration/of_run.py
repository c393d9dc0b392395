"""A run's graders against the people who rated its trials."""

from __future__ import annotations

import shlex

from osce.analysis.calibration import measures
from osce.analysis.calibration.corrected import corrections
from osce.analysis.calibration.juror_pairs import juror_pairs
from osce.analysis.calibration.ratings import Ratings, read_ratings
from osce.analysis.calibration.result import Calibration
from osce.analysis.reading import Reader
from osce.analysis.searched import refuse_searched
from osce.core.counting import counted
from osce.core.errors import InputError


def calibrate_run(reader: Reader, precision: float | None = None) -> Calibration:
    refuse_searched(reader.store)
    if (found := against_raters(reader, precision)) is None:
        fix = "Have a sample rated with `osce review`, or bring ratings in with `osce review import RUN FILE`."
        raise InputError("nobody has rated this run", file=reader.store.folder, fix=fix)
    return found.model_copy(update={"juror_pairs": juror_pairs(reader)})


def against_raters(reader: Reader, precision: float | None = None) -> Calibration | None:
    """None if nobody has rated the run."""
    folder, ratings = reader.store.folder, read_ratings(reader)
    if not ratings.trials:
        return None
    scales = ratings.by_scale()
    graders = [
        measures.against_people(items, grader, scale)
        for scale, items in scales.items()
        for grader in measures.graders_of(items)
    ]
    # A detector's verdict stands only where there is no jury.
    deciding = [
        grader
        for grader in measures.graders_of(ratings.criteria)
        if grader[0] in ("jury" if reader.jury else "detector", "fact")
    ]
    people = [found for scale, items in scales.items() for found in measures.among_people(items, scale)]
    corrected, differences, caveats = corrections(reader, precision)
    notices = [*measures.constant_notices(graders), *_notices(reader, ratings), *caveats]
    if not people:
        notices.append("Nothing was rated by two people, so their agreement with each other is not known.")
    return Calibration(
        source=str(folder),
        items=sum(map(len, scales.values())),
        families=len({item.family for items in scales.values() for item in items}),
        weighted=not ratings.unsampled,
        graders=graders,
        people=people,
        untrusted=[found for grader in deciding for found in measures.untrusted(ratings.criteria, grader)],
        metrics=[metric for metric in reader.metrics if any(score.metric == metric.name for score in corrected)],
        corrected=corrected,
        corrected_differences=differences,
        precision=precision,
        notices=notices,
    )


def _notices(reader: Reader, ratings: Ratings) -> list[str]:
    said = []
    for name in reader.jury:
        if owed := sum(item.judged.get(("juror", name), False) is None for item in ratings.criteria):
            said.append(
                f"{name} has no verdict on {counted(owed, 'rated criterion', 'rated criteria')}. This asks it, and"
                f" may cost money: osce grade {shlex.quote(str(reader.store.folder))}"
            )
    if ratings.unsampled:
        said.append(
            f"Agreement is unweighted: {ratings.unsampled:,} of {counted(ratings.trials, 'rated trial')} were not"
            " drawn by `osce review`. It describes these trials, and may not hold for the run."
        )
    else:
        said.append(f"Agreement is weighted by inclusion probability, over {counted(ratings.trials, 'rated trial')}.")
    if ratings.unrated:
        said.append(
            f"{counted(ratings.unrated, 'trial')} of the sample had no rating. Rated ones stand for their stratum."
        )
    if ratings.ties:
        said.append(f"The jury was tied on {counted(ratings.ties, 'criterion', 'criteria')}, counted as no failure.")
    return said
