package dev.runnel.tests

import dev.runnel.fixture.Bookcase
import dev.runnel.fixture.BookcaseStore
import dev.runnel.fixture.BridgeFixtureServices
import dev.runnel.fixture.TitleIndex
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.flow
import java.io.IOException

/** Each author's flow gives what the test puts in that author's channel. */
private class TestIndex : TitleIndex {
    val events = Channel<String>(Channel.UNLIMITED)
    val results = listOf("Austen", "Woolf").associateWith { Channel<List<String>>(Channel.UNLIMITED) }

    override fun titles(author: String) = flow {
        events.send("began $author")
        try {
            for (titles in results[author] ?: throw IOException("No such author")) emit(titles)
        } finally {
            events.trySend("ended $author")
        }
    }

    suspend fun give(author: String, vararg titles: String) = results.getValue(author).send(titles.toList())
}

fun queryTests() {
    test("a query follows a Kotlin flow, and a new key cancels the old flow") {
        val index = TestIndex()
        val store = BookcaseStore.open(BridgeFixtureServices(titleIndex = index))
        store.send(Bookcase.Action.Show("Austen"))
        expect(index.events.receive(), "began Austen")
        index.give("Austen", "Emma")
        store.state.first { it.titles == listOf("Emma") }
        index.give("Austen", "Emma", "Persuasion")
        store.state.first { it.titles.size == 2 }

        val heard = listen(store.state)
        store.send(Bookcase.Action.Show("Woolf"))
        index.give("Austen", "Too late")
        expect(setOf(index.events.receive(), index.events.receive()), setOf("ended Austen", "began Woolf"))
        index.give("Woolf", "Orlando")
        do {
            val titles = heard.receive().titles
            check("Too late" !in titles)
        } while (titles != listOf("Orlando"))

        store.close()
        expect(index.events.receive(), "ended Woolf")
    }

    test("a null key cancels a query's flow and keeps its result, and a flow's exception is caught") {
        val index = TestIndex()
        BookcaseStore.open(BridgeFixtureServices(titleIndex = index)).use { store ->
            store.send(Bookcase.Action.Show("Woolf"))
            index.give("Woolf", "Orlando")
            store.state.first { it.titles.isNotEmpty() }
            store.send(Bookcase.Action.Show(null))
            expect(List(2) { index.events.receive() }, listOf("began Woolf", "ended Woolf"))
            store.send(Bookcase.Action.Show("Nobody"))
            expect(store.state.first { it.failures == 1L }.titles, listOf("Orlando"))
        }
    }
}
