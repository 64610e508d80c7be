package dev.runnel.tests

import dev.runnel.wire.ChunkedList
import kotlin.random.Random

fun chunkedListTests() {
    test("a list that is spliced at random stays equal to a plain one") {
        val random = Random(1)
        val plain = MutableList(3000) { it }
        var list: List<Int> = plain.toList()
        repeat(2000) { round ->
            val start = random.nextInt(plain.size + 1)
            val end = minOf(plain.size, start + random.nextInt(if (round % 50 == 0) 600 else 3))
            val new = List(random.nextInt(if (round % 50 == 1) 600 else 3)) { random.nextInt() }
            val earlier = list
            list = ChunkedList.Builder<Int>().apply {
                add(earlier, 0, start)
                new.forEach(::add)
                add(earlier, end, earlier.size)
            }.build()
            expect(list == earlier, new == plain.subList(start, end))
            plain.subList(start, end).apply { clear() }.addAll(new)
            expect(list, plain)
            expect(list.hashCode(), plain.hashCode())
        }
    }
}
