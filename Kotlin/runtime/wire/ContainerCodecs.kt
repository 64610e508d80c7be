package dev.runnel.wire

import dev.runnel.AlertState
import dev.runnel.RouteEntry

/** The codec of an optional. */
public class NullableCodec<T : Any>(private val wrapped: Codec<T>) : Codec<T?> {
    override fun read(reader: Reader): T? = if (reader.read(Codecs.boolean)) reader.read(wrapped) else null

    override fun write(writer: Writer, value: T?) {
        writer.write(Codecs.boolean, value != null)
        if (value != null) writer.write(wrapped, value)
    }

    override fun patch(reader: Reader, old: T?): T? {
        if (!reader.isSameCase()) return reader.read(this)
        var value = old ?: reader.refuse("A missing value is changed")
        reader.fields { value = reader.patch(wrapped, value) }
        return value
    }
}

/** The codec of an array or an `IdentifiedList`, and with [RouteEntryCodec] of a `RouteStack`. */
public class ListCodec<T>(private val element: Codec<T>) : Codec<List<T>> {
    override fun read(reader: Reader): List<T> = List(reader.count()) { reader.read(element) }

    override fun write(writer: Writer, value: List<T>): Unit = writer.elements(element, value)

    override fun patch(reader: Reader, old: List<T>): List<T> {
        val new = ChunkedList.Builder<T>()
        reader.fields { operation ->
            when (operation) {
                1 -> {
                    val (start, count) = reader.tag() to reader.tag()
                    if (start > old.size - count) reader.refuse("A run is outside its list")
                    new.add(old, start, start + count)
                }

                2 -> new.add(
                    reader.patch(
                        element,
                        old.getOrElse(reader.tag()) {
                            reader.refuse("An element is outside its list")
                        },
                    ),
                )

                3 -> new.add(reader.read(element))

                else -> reader.refuse()
            }
        }
        return new.build()
    }
}

/** The codec of a set. */
public class SetCodec<T>(private val element: Codec<T>) : Codec<Set<T>> {
    override fun read(reader: Reader): Set<T> = ListCodec(element).read(reader).toSet()

    override fun write(writer: Writer, value: Set<T>): Unit = writer.elements(element, value)

    override fun patch(reader: Reader, old: Set<T>): Set<T> = old - reader.read(this) + reader.read(this)
}

/** The codec of a dictionary. */
public class MapCodec<K, V>(private val key: Codec<K>, private val value: Codec<V>) : Codec<Map<K, V>> {
    override fun read(reader: Reader): Map<K, V> = List(reader.count()) { reader.read(key) to reader.read(value) }.toMap()

    override fun write(writer: Writer, value: Map<K, V>) {
        writer.tag(value.size)
        for (entry in value) {
            writer.write(key, entry.key)
            writer.write(this.value, entry.value)
        }
    }

    override fun patch(reader: Reader, old: Map<K, V>): Map<K, V> {
        val new = LinkedHashMap(old)
        reader.fields { operation ->
            val name = reader.read(key)
            when {
                operation == 3 -> new[name] = reader.read(value)
                name !in old -> reader.refuse("A key is unknown")
                operation == 2 -> new[name] = reader.patch(value, old.getValue(name))
                operation == 1 -> new.remove(name)
                else -> reader.refuse()
            }
        }
        return new
    }
}

/** The codec of an entry of a `RouteStack`. */
public class RouteEntryCodec<R>(private val route: Codec<R>) : Codec<RouteEntry<R>> {
    override fun read(reader: Reader): RouteEntry<R> = RouteEntry(id = reader.read(Codecs.routeId), route = reader.read(route))

    override fun write(writer: Writer, value: RouteEntry<R>) {
        writer.write(Codecs.routeId, value.id)
        writer.write(route, value.route)
    }

    override fun patch(reader: Reader, old: RouteEntry<R>): RouteEntry<R> = old.copy(route = reader.patch(route, old.route))
}

/** The codec of an `AlertState`. */
public class AlertCodec<A : Any>(action: Codec<A>) : Codec<AlertState<A>> {
    private val action = NullableCodec(action)

    override fun read(reader: Reader): AlertState<A> = AlertState(
        title = reader.read(Codecs.text),
        message = reader.read(message),
        style = reader.read(style),
        buttons = List(reader.count()) { AlertState.Button(reader.read(Codecs.text), reader.read(role), reader.read(action)) },
    )

    override fun write(writer: Writer, value: AlertState<A>) {
        writer.write(Codecs.text, value.title)
        writer.write(message, value.message)
        writer.write(style, value.style)
        writer.tag(value.buttons.size)
        for (button in value.buttons) {
            writer.write(Codecs.text, button.label)
            writer.write(role, button.role)
            writer.write(action, button.action)
        }
    }

    private companion object {
        val message = NullableCodec(Codecs.text)
        val style = Codecs.enum(AlertState.Style.entries)
        val role = Codecs.enum(AlertState.Role.entries)
    }
}

private fun <T> Writer.elements(codec: Codec<T>, elements: Collection<T>) {
    tag(elements.size)
    for (element in elements) write(codec, element)
}
