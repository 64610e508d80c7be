package dev.runnel.tests

import dev.runnel.Runnel
import dev.runnel.Secret
import dev.runnel.fixture.Locker
import dev.runnel.fixture.LockerStore

fun secretTests() {
    test("a snapshot and a file have no secret, whether an argument or an action gave it") {
        withFile { file ->
            LockerStore.open("hush argument", savedIn = file.path).use { locker ->
                check("hush" !in locker.snapshot().decodeToString())
                locker.send(Locker.Action.Fill("a"))
                check(locker.saveNow())
                for (text in listOf(file.readText(), locker.snapshot().decodeToString())) {
                    check("hush" !in text && "draft a" !in text && "token a" in text) { text }
                }
                LockerStore.open("again", snapshot = locker.snapshot()).use {
                    expect(it.state.value, Locker("name a", "again", "token a", "", listOf(Secret("spare a"))))
                }
            }
        }
    }

    test("a state's text and a fault hide secrets, and show what is only unsaved") {
        val faults = listen(Runnel.faults)
        LockerStore.open("").use { locker ->
            locker.send(Locker.Action.Fill("a"))
            expect(
                "${locker.state.value}",
                "Locker(name=name a, password=<secret>, token=<secret>, draft=draft a, spares=[<secret>])",
            )
            locker.sendAndWait(Locker.Action.Submit)
            val fault = faults.receive()
            check("Refused" in fault && "hush" !in fault) { fault }
        }
    }
}
