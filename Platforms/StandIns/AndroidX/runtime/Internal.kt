// The Compose compiler plugin writes calls to what is in this file.
package androidx.compose.runtime.internal

import androidx.compose.runtime.Composable

@Retention(AnnotationRetention.BINARY)
@Target(AnnotationTarget.CLASS)
annotation class StabilityInferred(val parameters: Int)

interface ComposableLambda

fun composableLambdaInstance(key: Int, tracked: Boolean, block: Any): ComposableLambda = object : ComposableLambda {}

@Composable
fun rememberComposableLambda(key: Int, tracked: Boolean, block: Any): ComposableLambda = TODO()
