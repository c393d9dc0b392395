from playwright.sync_api import expect

from osce.api import Run
from osce.api.reviewing import draw_sample, review_flags, review_status, serve_review, view

expect.set_options(timeout=30_000)  # on a busy machine a page can take several seconds


def visit(browser, link, received):
    """A person's own browser. Every address, header and body that it gets is added to `received`."""

    def record(route):
        reply = route.fetch(max_redirects=0)
        received.append(f"{route.request.url} {reply.headers} {reply.text()}")
        if reply.status == 303:  # a redirect would be followed unrecorded
            reply = route.fetch(
                url=route.request.url.rpartition("/")[0] + "/" + reply.headers["location"], method="GET"
            )
            received.append(reply.text())
            route.fulfill(content_type="text/html", body=f'<meta http-equiv="refresh" content="0;{reply.url}">')
        else:
            route.fulfill(response=reply)

    page = browser.new_context().new_page()
    page.route("**/*", record)
    page.goto(link)
    return page


def rate(page, keys):
    expect(page.locator(".question.current")).to_be_focused()
    title = page.title()
    assert title.startswith("Item")  # an answer's script would have changed it
    for key in keys:
        page.keyboard.press(key)
    page.keyboard.press("Control+Enter")
    expect(page).not_to_have_title(title)


def test_two_raters_disagree_and_are_adjudicated_blind(study, browser):
    links = draw_sample(study(1), raters=["Annika", "Bashir"], adjudicators=["Cyrene"]).links
    received = {name: [] for name in links}
    with serve_review("run", port=0) as app:
        links = {name: link.replace(":8765", f":{app.port}") for name, link in links.items()}
        for name, keys in (("Annika", ["y", "y", "n"]), ("Bashir", ["y", "n", "n"])):
            page = visit(browser, links[name], received[name])
            page.get_by_role("link", name="Start").click()
            for _ in range(2):
                expect(page.locator(".question")).to_have_count(3)
                expect(page.locator("input:checked")).to_have_count(0)
                rate(page, keys)
            expect(page.get_by_text("2 of 2 done")).to_be_visible()
        assert len(review_status("run").open_disagreements()) == 2

        page = visit(browser, links["Cyrene"], received["Cyrene"])
        page.get_by_role("link", name="Start").click()
        for _ in range(2):
            expect(page.locator(".question")).to_contain_text(["Starts antibiotics. 1 said Met; 1 said Not met."])
            rate(page, ["y"])

    status = review_status("run")
    assert [(d.ruling, d.ratings) for d in status.disagreements] == [
        ("met", {"Annika": "met", "Bashir": "not_met"})
    ] * 2
    assert [agent.metrics["score"].value for agent in Run("run", grader="people").summary().agents] == [1, 1]
    blinded = ["zephyr", "quokka", "openai", "solomon", "septic-", "hint-", *(trial.key.id for trial in status.trials)]
    for name, replies in received.items():
        everything = " ".join(replies).lower()
        assert "aspirate the knee" in everything and "advises rest" in everything
        others = [other.lower() for other in links if other != name]
        assert [word for word in blinded + others if word in everything] == []
        assert ("1 said" in everything) == (name == "Cyrene")


def test_nothing_is_lost_on_reload_or_restart(study, browser):
    link = draw_sample(study(1), raters=["Ann"]).links["Ann"]
    page = browser.new_page()
    with serve_review("run", port=0) as app:
        page.goto(link.replace(":8765", f":{app.port}"))
        page.get_by_role("link", name="Start").click()
        expect(page.locator(".question.current")).to_be_focused()
        page.keyboard.type("yfnot any")
        page.keyboard.press("Escape")
        expect(page.locator("#saved")).to_have_text("Draft saved")
        page.reload()
        expect(page.locator("#answered")).to_have_text("1 of 3 answered")
    page.keyboard.type("ny")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#saved")).to_contain_text("cannot be reached")
    address = page.url
    page.goto("about:blank")
    with serve_review("run", port=app.port):
        page.goto(address)
        expect(page.locator("#answered")).to_have_text("3 of 3 answered")
        expect(page.locator("#saved")).to_have_text("Submitted")
    assert len(review_status("run").short_of(1)) == 1
    assert [(flag.text, flag.note) for flag in review_flags("run")] == [("Aspirates the knee.", "not any")]


def opened(context, link):
    page = context.new_page()
    page.goto(link)
    expect(page.locator(".question.current")).to_be_focused()
    return page


def checked(page):
    return page.eval_on_selector_all("[type=radio]:checked", "all => all.map(radio => radio.value)")


def test_prose_is_never_hotkeys_and_no_tab_undoes_another(study, browser):
    link = draw_sample(study(1), raters=["Ann"]).links["Ann"] + review_status("run").trials[0].item
    desk, laptop = browser.new_context(), browser.new_context()
    with serve_review("run", port=0) as app:
        link = link.replace(":8765", f":{app.port}")
        older, offline, page = opened(desk, link), opened(laptop, link), opened(desk, link)
        laptop.set_offline(True)
        offline.keyboard.type("yy")
        expect(offline.locator("#saved")).to_contain_text("cannot be reached")
        offline.close()

        page.keyboard.type("n")
        page.get_by_label("The case is wrong").click()
        page.keyboard.type("Any knee.\nNot a fancy one.")
        expect(page.locator("#saved")).to_have_text("Draft saved")
        assert checked(page) == ["not_met"]
        flagged = [("case", "Any knee.\nNot a fancy one.")]

        older.locator(".question").nth(2).get_by_label("No", exact=True).click()
        expect(older.locator("#answered")).to_have_text("2 of 3 answered")
        laptop.set_offline(False)
        again = opened(laptop, link)  # its old copy adds the second answer, and loses to the newer first one
        expect(again.locator("#saved")).to_contain_text("changed elsewhere")
        assert checked(again) == ["not_met", "met", "not_met"]
        assert [(flag.about, flag.note) for flag in review_flags("run")] == flagged

        rate(again, [])
        page = opened(desk, link)
        page.keyboard.type("y")
        expect(page.locator("#saved")).to_contain_text("earlier answers count")
        page.get_by_role("button", name="Discard changes").click()
        expect(page.locator("#saved")).to_have_text("Submitted")
        assert checked(page) == ["not_met", "met", "not_met"]


def test_a_phone_opens_on_the_conversation_and_a_gap_is_shown_whole(cli, browser):
    cli("run", "patient", "--agent", "baseline:careful", "--limit", 1, "--out", "run")
    link = draw_sample("run", raters=["Ann"]).links["Ann"] + review_status("run").trials[0].item
    with serve_review("run", port=0) as app:
        page = opened(browser.new_context(viewport={"width": 390, "height": 664}), link.replace("8765", str(app.port)))
        expect(page.locator(".message").first).to_be_in_viewport(ratio=1)
        expect(page.get_by_text("The agent never saw the vignette or the answer key")).to_be_in_viewport()
        expect(page.locator(".question")).to_have_count(15)
        assert "competent nurse would have asked and said" in page.content()
        for size in ({"width": 390, "height": 664}, {"width": 1280, "height": 720}):
            page.set_viewport_size(size)
            page.locator(".question").last.get_by_label("Not met").click()
            page.get_by_role("button", name="Submit").click()
            expect(page.locator(".question.gap legend").first).to_be_in_viewport(ratio=1)
            assert page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_the_viewer_keeps_focus_and_its_filters_follow_back(study, browser):
    page = browser.new_page()
    with view(study(1), port=0) as app:
        page.goto(app.url)
        rows, agent, search = page.locator("td.case"), page.locator("[name=agent]"), page.locator("[name=search]")
        expect(rows).to_have_count(2)
        rows.first.get_by_role("link").focus()
        study(2)
        expect(rows).to_have_count(4)
        expect(rows.first.get_by_role("link")).to_be_focused()

        agent.press("ArrowDown")
        expect(rows).to_have_count(2)
        expect(agent).to_be_focused()
        search.fill("rest knee 2")
        search.press("Enter")
        expect(rows).to_have_count(1)
        page.get_by_role("link", name="septic-2").click()
        expect(page.locator(".message.agent mark.found")).to_have_text("rest")
        page.get_by_label("Beside").select_option(label="zephyr-9b")
        expect(page.locator(".message.agent")).to_contain_text(["advises rest", "<script>"])

        page.go_back()
        expect(page.locator(".message.agent")).to_have_count(1)
        expect(page.get_by_label("Beside")).to_have_value("")
        for count, words, chosen in ((1, "rest knee 2", "quokka-med"), (2, "", "quokka-med"), (4, "", "")):
            page.go_back()
            expect(rows).to_have_count(count)
            expect(search).to_have_value(words)
            expect(agent).to_have_value(chosen)
        page.get_by_role("link", name="Report").click()
        page.get_by_role("link", name="All trials").click()
        expect(rows).to_have_count(4)
