package dev.runnel.tests

import dev.runnel.BridgeException
import dev.runnel.Runnel
import dev.runnel.fixture.BridgeFixtureServices
import dev.runnel.fixture.FakeThemeStore
import dev.runnel.fixture.Library
import dev.runnel.fixture.QuizStore
import dev.runnel.fixture.ScreenStore
import dev.runnel.fixture.Theme
import dev.runnel.fixture.ThemeStore
import dev.runnel.fixture.Visitor
import dev.runnel.fixture.VisitorStore
import kotlinx.coroutines.flow.emptyFlow

private fun answering(title: String) = BridgeFixtureServices(
    library = object : Library {
        override suspend fun title(id: Long) = title

        override suspend fun save(title: String) = Unit

        override fun log(line: String) = Unit

        override fun pages(first: Long) = emptyFlow<Long>()

        override val news = emptyFlow<String>()
    },
)

fun sharedTests() {
    test("a shared child is reached like any child, and uses Kotlin's services") {
        QuizStore.open(answering("Kotlin's")).use { quiz ->
            quiz.theme().send(Theme.Action.Set("dark"))
            expect(quiz.screen().state.value.theme, "dark")
            quiz.screen().sendAndWait(Theme.Action.Fetch)
            expect(quiz.theme().state.value.name, "Kotlin's")
        }
    }

    test("roots that inherit from a root share its shared child and its services, and outlive each other") {
        QuizStore.open(answering("the quiz's")).use { quiz ->
            val (first, second) = List(2) { ScreenStore.open(inheriting = quiz) }
            first.sendAndWait(Theme.Action.Fetch)
            expect(listOf(quiz.theme().state.value.name, second.state.value.theme), List(2) { "the quiz's" })
            first.close()
            second.use { it.send(Theme.Action.Set("dark")) }
            expect(quiz.screen().state.value.theme, "dark")

            VisitorStore.open(inheriting = quiz.round()).use { expect(it.fetchTitle(), "the quiz's") }
            VisitorStore.open(answering("its own"), inheriting = quiz).use { expect(it.fetchTitle(), "its own") }
        }
    }

    test("a shared feature that is opened as a root is shared by the roots that inherit from it") {
        ThemeStore.open().use { theme ->
            val (first, second) = List(2) { ScreenStore.open(inheriting = theme) }
            first.use { it.send(Theme.Action.Set("dark")) }
            second.use { expect(theme.state.value.name to it.state.value.theme, "dark" to "dark") }
        }
    }

    test("a root and the one that it inherits from are each saved in their own file") {
        withFile { file ->
            val screenFile = file.resolveSibling("screen.json")
            QuizStore.open(savedIn = file.path).use { quiz ->
                ScreenStore.open(savedIn = screenFile.path, inheriting = quiz).use {
                    it.send(Theme.Action.Set("dark"))
                    check(it.saveNow() && "dark" in screenFile.readText())
                }
                quiz.theme().send(Theme.Action.Set("sepia"))
                check(quiz.saveNow() && "sepia" in file.readText())
            }
        }
    }

    test("a root that inherits nothing gets a stand-in of its own, and a fault") {
        val faults = listen(Runnel.faults)
        val (first, second) = List(2) { ScreenStore.open() }
        first.use { it.send(Theme.Action.Set("dark")) }
        second.use { expect(first.state.value.theme to it.state.value.theme, "dark" to "light") }
        check("Theme" in faults.receive())
    }

    test("inheriting from a fake or a closed store is refused") {
        for (other in listOf(FakeThemeStore(Theme("dark")), ThemeStore.open().apply { close() })) {
            expectThrows<BridgeException>("Pass a store that is running") { ScreenStore.open(inheriting = other) }
        }
    }
}

private suspend fun VisitorStore.fetchTitle(): String {
    sendAndWait(Visitor.Action.Fetch(1))
    return state.value.title
}
