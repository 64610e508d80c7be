package dev.runnel.likes.swing

import dev.runnel.LocalizedText
import dev.runnel.LocalizedText.Argument
import dev.runnel.NamedColor
import dev.runnel.ResourceResolver
import org.w3c.dom.Element
import java.awt.Color
import java.util.Locale
import javax.xml.parsers.DocumentBuilderFactory

/** What the windows speak. Set it before one opens. */
var resources = SwingResources(Locale.getDefault())

fun say(text: LocalizedText): String = resources.string(text)

fun say(key: String, vararg arguments: Argument): String = say(LocalizedText.Entry(key, arguments = arguments.toList()))

fun say(key: String, name: String): String = say(key, Argument.Text(LocalizedText.Verbatim(name)))

/** Does Android's work on a desktop: it reads the generated `res` folder, from the class path. */
class SwingResources(override val locale: Locale) : ResourceResolver<String>(index()) {
    private val elements = listOf("values/colors.xml", "values/strings.xml", "values-${locale.language}/strings.xml")
        .flatMap(::read).associateBy { "@${it.tagName}/${it.getAttribute("name")}" }

    fun color(name: String) = Color(template(id(NamedColor(name))).drop(1).toLong(16).toInt(), true)

    override fun template(id: String) = elements.getValue(id).text

    override fun template(id: String, count: Int): String {
        val forms = elements.getValue(id).children.associate { it.getAttribute("quantity") to it.text }
        return forms[pluralForm(count)] ?: forms.getValue("other")
    }

    /** CLDR's rules for the languages that the example ships. Any other is shown English. */
    private fun pluralForm(count: Int) = when {
        locale.language == "ja" -> "other"
        locale.language != "ru" -> if (count == 1) "one" else "other"
        count % 100 in 11..14 -> "many"
        count % 10 == 1 -> "one"
        count % 10 in 2..4 -> "few"
        else -> "many"
    }
}

private fun index() = read("values/runnel_resources.xml").single().children.chunked(2) { (label, id) -> label.text to id.text }

private fun read(path: String): List<Element> = SwingResources::class.java.getResourceAsStream("/res/$path")?.use {
    DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(it).documentElement.children
}.orEmpty()

private val Element.children get() = List(childNodes.length, childNodes::item).filterIsInstance<Element>()

/** The text without aapt2's escapes. */
private val Element.text: String
    get() = textContent.replace(Regex("""\\(u\p{XDigit}{4}|.)""")) { match ->
        when (val escape = match.groupValues[1]) {
            "n" -> "\n"
            "t" -> "\t"
            else -> if (escape.length == 1) escape else escape.drop(1).toInt(16).toChar().toString()
        }
    }
