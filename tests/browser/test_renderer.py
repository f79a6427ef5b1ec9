"""ui/render.js, against a real DOM."""

CASES = {
    "text is never markup": (
        """render(root, html("p", { title: '"><i>' }, "<b>Ann</b>"));
        return [root.querySelectorAll("*").length, root.textContent, root.firstChild.title];""",
        [1, "<b>Ann</b>", '"><i>'],
    ),
    "data cannot pass for a sketch": (
        """render(root, html("p", {}, JSON.parse(JSON.stringify(html("a", { href: "x" }, "Hi")))));
        return root.innerHTML;""",
        "<p></p>",
    ),
    "the same again changes nothing": (
        """const view = () => html("p", { class: "a" }, "x", picture("0 0 1 1", "<g></g>"));
        render(root, view());
        const changes = new MutationObserver(() => {});
        const all = { subtree: true, childList: true, attributes: true, characterData: true };
        changes.observe(root, all);
        render(root, view());
        return changes.takeRecords().length;""",
        0,
    ),
    "a gap keeps a control from turning into its neighbour": (
        """const view = (both) => [both && html("button", {}, "a"), html("button", {}, "b")];
        render(root, view(true));
        const second = root.lastChild;
        render(root, view(false));
        return [root.childNodes.length, root.firstChild === second];""",
        [1, True],
    ),
    "a field that moves keeps its text and the focus": (
        """const view = (keys) => [...keys].map((key) => html("input", { key, id: key }));
        render(root, view("abc"));
        root.lastChild.focus();
        root.lastChild.value = "half";
        render(root, view("cda"));
        return [[...root.children].map(({ id }) => id).join(""), document.activeElement.value];""",
        ["cda", "half"],
    ),
    "only the latest listener hears, and a property is put back": (
        """const heard = [];
        const view = (n) =>
          html("input", { type: "checkbox", ".checked": false, onclick: () => heard.push(n) });
        for (const n of [1, 2]) render(root, view(n));
        root.firstChild.click();
        render(root, html("input", { type: "checkbox", ".checked": false }));
        const { checked } = root.firstChild;
        root.firstChild.click();
        return [heard, checked];""",
        [[2], False],
    ),
    "what is held, or put into an empty part, stays": (
        """const [held, placed] = [build(html("i", {}, "held")), []];
        const ref = (part) => placed.push(part.isConnected) && part.append("own");
        for (const name of ["a", "b"]) render(root, html("p", { class: name, ref }), held);
        return [root.innerHTML, placed];""",
        ['<p class="b">own</p><i>held</i>', [True]],
    ),
}


def test_each_promise_of_the_renderer(used_page, site):
    page = used_page()
    page.goto(f"{site.url}text/en/common.json")
    for name, (steps, expected) in CASES.items():
        script = f"""async () => {{
          const {{ build, html, picture, render }} = await import("../../ui/render.js");
          const root = document.body.appendChild(build(html("div")));
          {steps}
        }}"""
        assert page.evaluate(script) == expected, name
