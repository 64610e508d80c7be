package dev.runnel.tests.resources

import dev.runnel.ResourceResolver
import java.io.File
import java.util.Locale
import java.util.zip.ZipFile

/** What `runnel-cli resources` and then aapt2 make of the inputs in [folder]. */
class Build(private val folder: File, tool: String, framework: String) {
    val table: ResourceTable
    val index: List<Pair<String, Int>>

    init {
        File(folder, "AndroidManifest.xml").writeText("""<manifest package="dev.runnel.test"/>""")
        run(tool, "resources", "in", "--module=Inbox=in/Inbox", "--module=Settings=in/Settings", "--android", "res")
        run("aapt2", "compile", "--dir", "res", "-o", "res.zip")
        val outputs = arrayOf("--output-text-symbols", "R.txt", "-o", "a.apk")
        run("aapt2", "link", "-I", framework, "--manifest", "AndroidManifest.xml", *outputs, "res.zip")
        table = ZipFile(File(folder, "a.apk")).use { ResourceTable(it.getInputStream(it.getEntry("resources.arsc")).readBytes()) }
        val id = File(folder, "R.txt").readLines().single { " runnel_resources " in it }.substringAfter("0x").toInt(16)
        index = table.items(id, "").chunked(2) { (label, reference) -> label.second as String to reference.second as Int }
    }

    private fun run(vararg command: String) {
        val process = ProcessBuilder(*command).directory(folder).redirectErrorStream(true).start()
        val output = process.inputStream.reader().readText()
        check(process.waitFor() == 0) { "${command[0]} failed: $output" }
    }
}

/** Stands where Android's `Resources` does. Its plural rules are right for the counts that the tests use. */
class BuiltResources(private val build: Build, private val language: String = "") : ResourceResolver<Int>(build.index) {
    override val locale: Locale = Locale.ROOT

    override fun template(id: Int) = build.table.value(id, language) as String

    override fun template(id: Int, count: Int): String {
        val forms = build.table.items(id, language).toMap()
        val form = when {
            language == "ru" -> listOf(MANY, ONE, FEW, FEW, FEW, MANY)[count % 10]
            count == 1 -> ONE
            else -> OTHER
        }
        return (forms[form] ?: forms[OTHER]) as String
    }
}

private const val OTHER = 4
private const val ONE = 6
private const val FEW = 8
private const val MANY = 9
