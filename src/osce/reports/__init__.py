"""One summary, rendered for the terminal, a page, Markdown, JSON and JUnit."""

PAGE = "report.html"
"""In a run's folder."""
