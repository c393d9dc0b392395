"""The top of the published page: what the study was, and who made it."""

from __future__ import annotations

from osce.analysis.statements import listed
from osce.core.content import Column, Section, Table
from osce.core.counting import counted
from osce.evidence.result import Result


def introduction(result: Result) -> Section:
    about, names = result.about, [agent.name for agent in result.agents]
    graders = [{"code": "code checks", "jury": "a jury of models", "people": "people"}[view] for view in result.views]
    sentences = [
        about.introduction,
        f"This study examined {listed(names)} on {counted(result.bank.cases, 'private case')} of osce's {result.track}"
        f" track, graded by {listed(graders)} against a rubric that follows {result.design.protocol}.",
        "It shows how they did on these cases, and certifies none of them.",
    ]
    facts = {
        "Authors" if len(about.authors) > 1 else "Author": listed(about.authors),
        "Protocol": result.design.protocol,
        "Policies" if len(about.policies) > 1 else "Policy": "; ".join(about.policies),
        "Run on": result.runs[-1].started[:10],
    }
    if collected := result.collected:
        facts["How the answers were collected"] = collected.statement
        for system in collected.systems:
            facts[system.name] = f"Version {listed(system.versions)}, collected on {listed(system.dates)}"
    columns = [Column(title="What"), Column(title="Value")]
    table = Table(title="The study", columns=columns, rows=[[name, text] for name, text in facts.items() if text])
    return Section(title="About this study", text=" ".join(filter(None, sentences)), blocks=[table])
