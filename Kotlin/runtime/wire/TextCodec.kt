package dev.runnel.wire

import dev.runnel.LocalizedText
import dev.runnel.LocalizedText.Argument

internal object TextCodec : Codec<LocalizedText> {
    override fun read(reader: Reader): LocalizedText = when (reader.tag()) {
        0 -> LocalizedText.Verbatim(reader.read(Codecs.string))

        1 -> LocalizedText.Entry(
            reader.read(Codecs.string),
            reader.read(Codecs.string),
            List(reader.count()) { argument(reader) },
        )

        else -> reader.refuse()
    }

    override fun write(writer: Writer, value: LocalizedText) {
        when (value) {
            is LocalizedText.Verbatim -> writer.case(0, Codecs.string, value.text)

            is LocalizedText.Entry -> {
                writer.case(1, Codecs.string, value.key)
                writer.write(Codecs.string, value.table)
                writer.tag(value.arguments.size)
                for (argument in value.arguments) {
                    when (argument) {
                        is Argument.Text -> writer.case(0, this, argument.value)
                        is Argument.Integer -> writer.case(1, Codecs.long, argument.value)
                        is Argument.Number -> writer.case(2, Codecs.double, argument.value)
                    }
                }
            }
        }
    }

    private fun argument(reader: Reader): Argument = when (reader.tag()) {
        0 -> Argument.Text(reader.read(this))
        1 -> Argument.Integer(reader.read(Codecs.long))
        2 -> Argument.Number(reader.read(Codecs.double))
        else -> reader.refuse()
    }

    private fun <T> Writer.case(number: Int, codec: Codec<T>, payload: T) {
        tag(number)
        write(codec, payload)
    }
}
