"""Box plots, whose whiskers reach the minimum and the maximum."""

from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks.family_tasks import FamilyTasks, MarkLength
from figmill.charts.tasks.layout_edits import toggle_grid

BOX = ChartType(
    name="box",
    noun="box plot",
    mark="box",
    rows=Sizes(usual=(4, 6), limits=(2, 12)),
    table="spreads",
)
FIELDS = ("Minimum", "Lower quartile", "Median", "Upper quartile", "Maximum")


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


TASKS = FamilyTasks(
    field_phrases={"Lower quartile": "first quartile of {measure}", "Upper quartile": "third quartile of {measure}"},
    central_field="Median",
    absent_statistics=("mean",),
    length=MarkLength(
        low="Lower quartile", high="Upper quartile", name="interquartile range", overlapping="boxes (whiskers aside)"
    ),
    colour_shows="nothing",
    edits=(toggle_grid,),
    may_recolour=lambda layout, index, colour: False,
    target_noun="box, without its whiskers,",
)


FAMILY = Family(name="boxes", types=(BOX,), fields=FIELDS, drawing=DRAWING, proof=PROOF, tasks=TASKS)
