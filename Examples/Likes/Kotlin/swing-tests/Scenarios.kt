package dev.runnel.likes.swing

import dev.runnel.LocalizedText.Argument
import dev.runnel.likes.LikeEdit
import dev.runnel.likes.SampleRepository

typealias Scenario = suspend Driver.(GatedRepository) -> Unit

private fun test(name: String, language: String = "en", scenario: Scenario) = Triple(name, language, scenario)

val scenarios = listOf(
    test("shows progress, then the first page") { repository ->
        repository.isOpen.value = false
        see("Loading…")
        repository.isOpen.value = true
        seeIn("like 1", "Aoi Sample")
        seeIn("like 1", "2025-12-27")
        seeNo("Loading…")
    },
    test("pages to the end, and a refresh starts again") {
        for (count in listOf(10, 20)) {
            expect("$count likes") { likeCount == count }
            click("Load more")
        }
        expect("24 likes and no more") { likeCount == 24 && "Load more" !in texts }
        see("24 likes")
        click("Refresh")
        expect("10 likes") { likeCount == 10 }
    },
    test("counts in Russian", language = "ru") {
        for (count in listOf(10, 20)) {
            expect("$count likes") { likeCount == count }
            click("Загрузить ещё")
        }
        see("24 лайка")
        val counts = listOf(1L, 5, 11, 21, 112).map { say("likeCount", Argument.Integer(it)) }
        check(counts == listOf("1 лайк", "5 лайков", "11 лайков", "21 лайк", "112 лайков")) { counts }
    },
    test("asks in Japanese", language = "ja") {
        click("削除", row = "like 2")
        see("Ren Sampleさんへのいいねを削除しますか？")
        click("キャンセル")
        check(say("likeCount", Argument.Integer(1)) == "1件のいいね")
    },
    test("retries a page that failed") { repository ->
        see("Aoi Sample")
        repository.isReachable = false
        click("Load more")
        see("The server can't be reached.")
        repository.isReachable = true
        click("Retry")
        expect("20 likes") { likeCount == 20 }
    },
    test("opens a user and goes back") {
        click("Ren Sample")
        seeIn("title", "User info")
        see("Sample Tablet")
        click("Back")
        seeIn("like 2", "Ren Sample")
        seeNo("Back")
    },
    test("deletes a like only once it is confirmed") { repository ->
        click("Delete", row = "like 1")
        click("Cancel")
        click("Delete", row = "like 2")
        see("Delete your like for Ren Sample?")
        click("Delete")
        expect("one deletion") { repository.saved.map { it is LikeEdit.Delete && it.id == 2L } == listOf(true) }
        seeNo("Ren Sample")
        see("Aoi Sample")
    },
    test("rolls back a delete that is refused") { repository ->
        val row = "like ${SampleRepository.LOCKED_LIKE}"
        val message = "Not deleted. The server answered with error 403."
        click("Delete", row)
        see("Delete your like for Mei Sample?")
        repository.isOpen.value = false
        click("Delete")
        seeNo("Mei Sample")
        repository.isOpen.value = true
        seeIn(row, "Mei Sample")
        seeIn(row, message)
        seeIn("toast", message)
        repository.isOpen.value = false
        click("Retry", row)
        seeNo("Mei Sample")
    },
    test("renames a like") { repository ->
        click("Rename", row = "like 1")
        type("  ")
        val save = button("Save")
        expect("Save to be disabled") { !save.isEnabled }
        type(" Zoë 🌸 ")
        click("Save")
        seeIn("like 1", "Zoë 🌸")
        expect("the new name to be saved") { (repository.saved.singleOrNull() as? LikeEdit.Rename)?.name == "Zoë 🌸" }
    },
    test("searches, and keeps the results under a user") {
        choose("Search")
        type("kai")
        click("Kai Example")
        seeIn("title", "User info")
        click("Back")
        see("Kai Placeholder")
        type("nobody")
        see("Nobody was found.")
    },
    test("shows the reports and the settings") {
        choose("Block history")
        see("2025-11")
        see("Sample room 7")
        choose("Item report")
        see("Sample boost -1")
        choose("Settings")
        click("Back")
        seeIn("title", "Item report")
    },
    test("removes a catalog item after asking") {
        choose("Catalog")
        click("Delete", row = "item 4")
        see("Delete Item 4?")
        click("Delete")
        seeNo("Item 4")
    },
    test("signs in, and the history follows") {
        choose("Account")
        type("Sam")
        click("Sign in")
        see("Sign out")
        click("Back")
        seeIn("title", "Like history")
        see("Signed in as Sam.")
    },
)
