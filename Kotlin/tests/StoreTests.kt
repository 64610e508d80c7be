package dev.runnel.tests

import dev.runnel.LocalizedText
import dev.runnel.Runnel
import dev.runnel.fixture.Editor
import dev.runnel.fixture.Row
import dev.runnel.fixture.Table
import dev.runnel.fixture.TableStore
import dev.runnel.fixture.Visitor
import dev.runnel.fixture.VisitorStore
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.take
import kotlinx.coroutines.flow.toList
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import java.io.File
import kotlin.random.Random

fun storeTests() {
    test("the script gives the same states and outputs as in Swift") {
        TableStore.open().use { store ->
            val removed = mutableListOf<String>()
            launch(Dispatchers.Unconfined) { store.outputs.collect { removed += "${(it as Table.Output.Removed).id}" } }
            for ((command, expected) in File("Tests/Fixtures/Bridge/script.txt").readLines().map { it.split(" | ") }) {
                store.perform(command.substringBefore(" "), command.split(" ").mapNotNull(String::toLongOrNull))
                expect(describe(store.state.value, removed), expected)
            }
        }
    }

    test("a change to one row is small, and the other objects keep their identity") {
        TableStore.open().use { store ->
            store.send(Table.Action.Load(10_000))
            val before = store.state.value
            store.send(Table.Action.Add(1, toRow = 5000))
            check(Runnel.bridge.replySize < 200)
            store.send(Table.Action.Move(0, 9999))
            check(Runnel.bridge.replySize < 200)
            val after = store.state.value
            expect(after.rows.filter { it !== before.rows[it.id.toInt()] }, listOf(Row(5000, 1, "Row 5000: 1")))
            check(after.header === before.header && after.path === before.path)
        }
    }

    test("a long list follows random edits") {
        TableStore.open().use { store ->
            val random = Random(1)
            val model = MutableList(1500) { it.toLong() to 0L }
            store.send(Table.Action.Load(1500))
            repeat(1500) { step ->
                val (here, there) = random.nextInt(model.size) to random.nextInt(model.size)
                val (id, count) = model[here]
                val action = when (random.nextInt(41) / 10) {
                    0 -> Table.Action.Insert(2000L + step, 7).also { model.add(7, it.id to 0L) }
                    1 -> Table.Action.Remove(id).also { model.removeAt(here) }
                    2 -> Table.Action.Move(here.toLong(), there.toLong()).also { model.add(there, model.removeAt(here)) }
                    3 -> Table.Action.Add(1, id).also { model[here] = id to count + 1 }
                    else -> Table.Action.SortByCount.also { model.sortBy { it.second } }
                }
                store.send(action)
                check(store.state.value.rows.map { it.id to it.count } == model) { "after $action" }
            }
        }
    }

    test("a child keeps its store while it lives, and its last state afterwards") {
        val store = TableStore.open().apply { send(Table.Action.Load(2)) }
        val row = checkNotNull(store.rows(1))
        check(row === store.rows(1))
        store.send(Table.Action.Add(4, toRow = 1))
        store.send(Table.Action.Remove(1))
        row.send(Row.Action.Add(1))
        expect(row.hasStopped.value to row.state.value.count, true to 4L)
        store.header().send(Row.Action.Add(3))
        store.close()
        expect(store.rows(0), null)
        expect(store.header().state.value.count, 3L)
    }

    test("outputs wait for a collector, survive its cancellation, and end with the store") {
        val store = VisitorStore.open()
        store.send(Visitor.Action.Say(listOf("a", "b", "c", "d")))
        expect(store.outputs.first(), "a")
        expect(withContext(Dispatchers.Default) { store.outputs.take(2).toList() }, listOf("b", "c"))
        store.send(Visitor.Action.Leave)
        store.dismissRequests.first()
        store.close()
        expect(store.outputs.toList(), listOf("d"))
    }

    test("an effect's update arrives on the UI thread") {
        VisitorStore.open().use { store ->
            var wasOnUiThread = false
            val watcher = launch(Dispatchers.Unconfined, CoroutineStart.UNDISPATCHED) {
                store.state.first { it.title == "late" }
                wasOnUiThread = TestThread.isCurrent
            }
            withContext(Dispatchers.Default) { store.sendAndWait(Visitor.Action.SleepThenSet("late")) }
            expect(store.state.value.title, "late")
            watcher.join()
            check(wasOnUiThread)
        }
    }
}

private fun TableStore.perform(verb: String, numbers: List<Long>) {
    val table = state.value
    when (verb) {
        "load" -> send(Table.Action.Load(numbers[0]))
        "add" -> send(Table.Action.Add(numbers[0], numbers[1]))
        "row-add" -> rows(numbers[1])?.send(Row.Action.Add(numbers[0]))
        "row-reset" -> rows(numbers[0])?.send(Row.Action.Reset)
        "insert" -> send(Table.Action.Insert(numbers[0], numbers[1]))
        "remove" -> send(Table.Action.Remove(numbers[0]))
        "move" -> send(Table.Action.Move(numbers[0], numbers[1]))
        "sort" -> send(Table.Action.SortByCount)
        "edit" -> send(Table.Action.Edit)
        "age" -> editor()?.setAge(numbers[0])
        "done" -> editor()?.send(Editor.Action.Done)
        "push" -> send(Table.Action.Push(Table.Route.Row(Row.create(numbers[0]))))
        "push-plain" -> send(Table.Action.Push(Table.Route.Plain))
        "screen-add" -> pathRow(table.path[numbers[1].toInt()].id)?.send(Row.Action.Add(numbers[0]))
        "back" -> backPath()
        "ask" -> send(Table.Action.Ask)
        "choose" -> dismissAlert(table.alert?.buttons?.get(numbers[0].toInt())?.action)
        else -> error("The verb $verb is unknown.")
    }
}

private fun describe(table: Table, outputs: List<String>): String = listOf(
    listOf("rows") + table.rows.map { "${it.id}:${it.count}" },
    listOf("editor", "${table.editor?.age ?: "none"}"),
    listOf("alert", (table.alert?.title as LocalizedText.Verbatim?)?.text ?: "none"),
    listOf("path") + table.path.map { entry -> (entry.route as? Table.Route.Row)?.value?.run { "$id:$count" } ?: "plain" },
    listOf("outputs") + outputs,
).joinToString("; ") { it.joinToString(" ") }
