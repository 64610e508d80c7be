package dev.runnel.tests

import dev.runnel.BridgeException
import dev.runnel.RouteId
import dev.runnel.Runnel
import dev.runnel.SnapshotProblem
import dev.runnel.fixture.BridgeFixtureServices
import dev.runnel.fixture.Journal
import dev.runnel.fixture.JournalStore
import dev.runnel.fixture.Quiz
import dev.runnel.fixture.QuizStore
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.ObjectInputStream
import java.io.ObjectOutputStream
import java.nio.file.Files

inline fun withFile(body: (File) -> Unit) {
    val folder = Files.createTempDirectory("runnel").toFile()
    try {
        body(File(folder, "state.json"))
    } finally {
        folder.deleteRecursively()
    }
}

private fun QuizStore.fill() = listOf(Quiz.Action.Push(1), Quiz.Action.Push(1), Quiz.Action.FillTabs).forEach(::send)

fun savingTests() {
    test("routes have the same ids after a restore, in a dictionary too") {
        QuizStore.open().use { quiz ->
            quiz.fill()
            val snapshot = quiz.snapshot()
            QuizStore.open(snapshot = snapshot).use { restored ->
                expect(restored.state.value, quiz.state.value)
                expect(restored.pathRow(quiz.state.value.path[1].id)?.state?.value?.id, 1L)
                expect(restored.snapshot().decodeToString(), snapshot.decodeToString())
            }
            val edited = "{" + snapshot.decodeToString().substringAfter(",")
            QuizStore.open(snapshot = edited.encodeToByteArray()).use { expect(it.state.value, quiz.state.value) }
        }
    }

    test("a route's id is serializable") {
        val bytes = ByteArrayOutputStream().also { out -> ObjectOutputStream(out).use { it.writeObject(RouteId(-7)) } }
        expect(ObjectInputStream(bytes.toByteArray().inputStream()).readObject(), RouteId(-7))
    }

    test("a root that is saved to a file comes back") {
        withFile { file ->
            val state = QuizStore.open(savedIn = file.path).use { quiz ->
                quiz.fill()
                check(quiz.saveNow() && "tabs" in file.readText())
                quiz.state.value
            }
            QuizStore.open(savedIn = file.path).use {
                expect(it.state.value, state)
                check(it.saveNow())
            }
        }
        QuizStore.open().use { check(!it.saveNow()) }
        expectThrows<BridgeException>("only one") { QuizStore.open(snapshot = ByteArray(0), savedIn = "state.json") }
        expectThrows<BridgeException>("empty") { QuizStore.open(savedIn = "") }
    }

    test("Kotlin hears of problems in restoring and saving") {
        withFile { file ->
            val problems = mutableListOf<SnapshotProblem>()
            file.writeText("{")
            JournalStore.open(savedIn = file.path) { problems += it }.use { journal ->
                expect(problems.single().kind, SnapshotProblem.Kind.DAMAGED)
                expect(File(checkNotNull(problems.single().keptAt)).readText(), "{")
                check(journal.saveNow() && file.delete() && file.mkdir())
                journal.send(Journal.Action.Write("lost"))
                check(!journal.saveNow())
                expect(problems.last().kind, SnapshotProblem.Kind.NOT_SAVED)
                check(file.delete() && journal.saveNow())
            }
            JournalStore.open(snapshot = """{"format":99}""".encodeToByteArray()) { problems += it }.close()
            expect(problems.last().kind, SnapshotProblem.Kind.NEWER_VERSION)
        }
    }

    test("two roots on one file keep both edits, and closing one leaves the other running") {
        withFile { file ->
            val (left, right) = List(2) { JournalStore.open(savedIn = file.path) }
            left.send(Journal.Action.Write("left"))
            right.send(Journal.Action.Write("right"))
            expect(left.state.value.lines, listOf("left", "right"))
            left.close()
            expect(listOf(left.hasStopped.value, right.hasStopped.value), listOf(true, false))
            right.use { it.send(Journal.Action.Write("alone")) }
            JournalStore.open(savedIn = file.path).use {
                expect(it.state.value.lines, listOf("left", "right", "alone"))
                check(it.saveNow())
            }
        }
    }

    test("the services that a joining root was given are released") {
        withFile { file ->
            JournalStore.open(savedIn = file.path).use {
                val before = Runnel.bridge.services.count
                JournalStore.open(BridgeFixtureServices(TestLibrary()), savedIn = file.path).close()
                expect(Runnel.bridge.services.count, before)
                check(it.saveNow())
            }
        }
    }

    test("erasing removes the file and what was kept, and ends the saving") {
        withFile { file ->
            file.writeText("{")
            val journal = JournalStore.open(savedIn = file.path) {}
            journal.send(Journal.Action.Write("private"))
            check(journal.saveNow())
            journal.eraseSavedState()
            journal.send(Journal.Action.Write("later"))
            check(!journal.saveNow())
            journal.close()
            expect(file.parentFile.walk().filter { it.isFile }.toList(), emptyList())
            expectThrows<BridgeException>("before closing") { journal.eraseSavedState() }
        }
        JournalStore.open().use { expectThrows<BridgeException>("no storage") { it.eraseSavedState() } }
    }

    test("going to the background saves at once") {
        withFile { file ->
            JournalStore.open(savedIn = file.path).use { journal ->
                journal.send(Journal.Action.Write("before"))
                try {
                    Runnel.isInBackground = true
                    check("before" in file.readText())
                } finally {
                    Runnel.isInBackground = false
                }
            }
        }
    }

    test("the log has each step until it is turned off") {
        val lines = mutableListOf<String>()
        Runnel.log { lines += it }
        JournalStore.open().use {
            it.send(Journal.Action.Write("seen"))
            Runnel.log(null)
            it.send(Journal.Action.Write("unseen"))
        }
        check(lines.any { ".write(\"seen\")" in it } && lines.none { "unseen" in it }) { "$lines" }
    }
}
