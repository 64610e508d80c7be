import tempfile
import unittest
from pathlib import Path

import kotlin_symbols


class KotlinTests(unittest.TestCase):
    def test_only_what_is_public_all_the_way_out_is_listed(self) -> None:
        source = """package a

/** public fun commented() */
public class Box internal constructor(private val size: Int) : Thing {
    public enum class Role { NORMAL, CANCEL }

    public fun open(
        key: String = "",
    ): Int = 1

    internal fun hidden() {}
}

internal class Secret {
    public fun inside() {}
}
"""
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "Box.kt").write_text(source)
            self.assertEqual(
                kotlin_symbols.listing([Path(folder)]),
                [
                    "a.Box.Role: case CANCEL",
                    "a.Box.Role: case NORMAL",
                    "a.Box: enum class Role",
                    'a.Box: fun open(key: String = ""): Int',
                    "a: class Box : Thing",
                ],
            )
