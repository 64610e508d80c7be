"""The app's text and numbers reach the page as they were."""

from playwright.sync_api import expect

from browser import PageTest
from recordings import Recording, delete, put, shop

MARKUP = [
    "</script><b>bold</b>",
    "<!--<script>",
    "</SCRIPT ></style></title>-->",
    "<img src=x onerror=console.log(1)>",
    "&lt; &amp; ]]> \\< \\u003c",
    "{{scripts}} {{recording}} $& ${1}",
]


class TextTests(PageTest):
    def test_markup_is_text_in_every_field(self) -> None:
        text = " ".join(MARKUP)
        recording = Recording({text: text}, name=text)
        recording.child(2, text, text)
        outputs = [{"feature": 2, "value": text}]
        recording.step(text, put(text, "new"), started=[2], mutations=[text], outputs=outputs)
        recording.add("effect", id=1, feature=2, name=text, site=text)
        recording.add("fault", feature=2, site=text, cause=text, fix=text)
        name = "<b>{{recording}} <!--<script>.jsonl"
        self.open(recording, at=0, name=name)

        self.assertEqual(self.page.title(), f"{name} – Runnel")
        for selector in [".headline", "dd.action", "dd.mutations", "#value .text", ".name"]:
            self.assertIn(text, self.texts(selector), selector)
        self.assertEqual(self.texts("#effects .name"), [text])
        self.press("f")
        self.assertEqual(self.texts("#details dd")[:3], [text] * 3)
        expect(self.page.locator("b, img")).to_have_count(0)
        expect(self.page.locator("script")).to_have_count(2)

    def test_unseen_characters_are_spelled_out(self) -> None:
        recording = Recording({"text": ""})
        recording.step(".typed", put("a\u2028b\u2029c\0d\u202ee\rf\x85\n👩‍👧 שלום", "text"))
        self.open(recording, at=0)
        shown = "a\\u{2028}b\\u{2029}c\\u{0}d\\u{202e}e\\u{d}f\\u{85}\n👩‍👧 שלום"
        self.assertEqual(self.texts("#value .text"), [shown])

    def test_keys_are_only_keys_and_keep_their_order(self) -> None:
        recording = Recording({"b": 0, "10": 1, "2": 2, "__proto__": {"x": 3}, "constructor": 4})
        recording.step(".edit", put(5, "__proto__", "x"), delete("b"), put(6, "toString"))
        self.open(recording, at=0)
        changes = ["__proto__.x changed 3 → 5", "b removed 0", "toString added 6"]
        self.assertEqual(self.rows("changes"), changes)
        self.press("k")
        state = ["b 0", '"10" 1', '"2" 2', "__proto__ {x: 3}", "constructor 4"]
        self.assertEqual(self.rows("state"), state)
        self.assertIsNone(self.page.evaluate("({}).x"))

    def test_path_finds_what_the_reader_found(self) -> None:
        recording = Recording({"caf\u00e9": [{"n": 0}]})
        recording.step(".edit", put(1, "cafe\u0301", 0.0, "n"))
        self.open(recording, at=0)
        self.assertEqual(self.rows("changes"), ["café[0].n changed 0 → 1"])

    def test_numbers_are_exact(self) -> None:
        recording = Recording({"id": 2**53, "least": -(2**63), "most": 2**64 - 1, "real": 1.0})
        recording.step(".next", put(2**53 + 1, "id"))
        self.open(recording, at=0)
        self.assertEqual(self.rows("changes"), [f"id changed {2**53} → {2**53 + 1}"])
        rest = [f"least {-(2**63)}", f"most {2**64 - 1}", "real 1.0"]
        self.assertEqual(self.rows("state")[1:], rest)

    def test_policy_refuses_markup_styles_and_loads(self) -> None:
        self.open(shop())
        refused = self.page.evaluate(
            """() => new Promise(resolve => {
                const refused = new Set();
                document.addEventListener("securitypolicyviolation", event => {
                    if (refused.add(event.effectiveDirective).size === 3) resolve([...refused]);
                });
                setTimeout(() => resolve([...refused]), 60000);
                try { document.createElement("p").innerHTML = "<b>"; } catch {}
                document.head.appendChild(document.createElement("style")).append("p {}");
                fetch("data:,").catch(() => {});
            })"""
        )
        expected = ["connect-src", "require-trusted-types-for", "style-src-elem"]
        self.assertEqual(sorted(refused), expected)
        self.page.close()
        self.problems.clear()
