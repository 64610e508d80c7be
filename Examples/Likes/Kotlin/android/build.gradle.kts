import javax.inject.Inject

plugins {
    id("com.android.application")
    id("org.jetbrains.kotlin.plugin.compose")
}

val lowestApiLevel = 28
val swiftArchitectures = mapOf("arm64-v8a" to "aarch64", "x86_64" to "x86_64")

android {
    namespace = "dev.runnel.likes.android"
    compileSdk = 36
    // Gradle strips the Swift library with this NDK's tools.
    ndkVersion = "27.3.13750724"

    defaultConfig {
        applicationId = "dev.runnel.likes"
        minSdk = lowestApiLevel
        targetSdk = 36
        versionCode = 1
        versionName = "1.0"
        // Dependencies have libraries for more ABIs, which would let the app install where Swift is missing.
        ndk { abiFilters += swiftArchitectures.keys }
    }

    buildTypes.named("release") {
        isMinifyEnabled = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"))
        // So that anyone can install the example as R8 leaves it.
        signingConfig = signingConfigs.getByName("debug")
    }

    buildFeatures { compose = true }

    sourceSets.named("main") {
        kotlin.directories += listOf("../common", "../generated")
        res.directories += "../generated/res"
    }
}

dependencies {
    implementation(project(":android"))
    implementation(platform("androidx.compose:compose-bom:2026.03.00"))
    implementation("androidx.activity:activity-compose:1.12.4")
    implementation("androidx.compose.material3:material3")
    implementation("androidx.compose.ui:ui-tooling-preview")
    implementation("androidx.lifecycle:lifecycle-runtime-compose:2.10.0")
    debugImplementation("androidx.compose.ui:ui-tooling")
}

androidComponents.onVariants { variant ->
    val buildSwift = tasks.register<BuildSwift>("buildSwift" + variant.name.replaceFirstChar(Char::uppercaseChar)) {
        packageDirectory.set(rootDir.parentFile)
        product.set("LikesBridge")
        swiftConfiguration.set(if (variant.buildType == "debug") "debug" else "release")
        sdkName.set(providers.gradleProperty("swiftSdk"))
        apiLevel.set(lowestApiLevel)
        architectures.set(swiftArchitectures)
        // Only SwiftPM knows which files the product depends on.
        outputs.upToDateWhen { false }
    }
    checkNotNull(variant.sources.jniLibs).addGeneratedSourceDirectory(buildSwift, BuildSwift::libraries)
}

/** Builds a dynamic Swift product for each ABI, and lays it out as `jniLibs`. */
abstract class BuildSwift @Inject constructor(private val processes: ExecOperations) : DefaultTask() {
    @get:Internal
    abstract val packageDirectory: DirectoryProperty

    @get:Input
    abstract val product: Property<String>

    @get:Input
    abstract val swiftConfiguration: Property<String>

    @get:Input
    abstract val sdkName: Property<String>

    @get:Input
    abstract val apiLevel: Property<Int>

    /** Swift's name for each of Android's ABIs. */
    @get:Input
    abstract val architectures: MapProperty<String, String>

    @get:OutputDirectory
    abstract val libraries: DirectoryProperty

    @TaskAction
    fun build() {
        val sdk = findSdk()
        val output = libraries.get().asFile.apply { deleteRecursively() }
        for ((abi, architecture) in architectures.get()) {
            // Swift's runtime is linked in, but it takes C++'s from a shared library that Android doesn't supply.
            val cxxRuntime = sdk.resolve("ndk-sysroot/usr/lib/$architecture-linux-android/libc++_shared.so")
            check(cxxRuntime.exists()) { "$cxxRuntime is missing. Run $sdk/scripts/setup-android-sdk.sh." }
            for (library in listOf(compile(sdk, architecture), cxxRuntime)) library.copyTo(output.resolve("$abi/${library.name}"))
        }
    }

    private fun compile(sdk: File, architecture: String): File {
        val root = packageDirectory.get().asFile
        val scratch = root.resolve(".build/android")
        val triple = "$architecture-unknown-linux-android${apiLevel.get()}"
        val staticRuntime = sdk.resolve("swift-resources/usr/lib/swift_static-$architecture")
        processes.exec {
            workingDir = root
            // With this set, the Swift driver uses the NDK as its sysroot, and misses the modules of the Swift SDK.
            setEnvironment(environment - "ANDROID_NDK_ROOT")
            commandLine("swift", "build", "--product", product.get(), "-c", swiftConfiguration.get())
            args("--swift-sdk", triple, "--scratch-path", scratch.path, "--build-system", "native")
            // SwiftPM's --static-swift-stdlib leaves dynamic products alone.
            args("-Xswiftc", "-static-stdlib", "-Xswiftc", "-resource-dir", "-Xswiftc", staticRuntime.path)
        }
        return scratch.resolve("$triple/${swiftConfiguration.get()}/lib${product.get()}.so")
    }

    private fun findSdk(): File {
        val home = File(System.getProperty("user.home"))
        val places = listOf(".swiftpm", ".config/swiftpm", "Library/org.swift.swiftpm")
            .map { home.resolve("$it/swift-sdks/${sdkName.get()}.artifactbundle/swift-android") }
        return places.firstOrNull { it.isDirectory }
            ?: error("The Swift SDK ${sdkName.get()} isn't installed. Install it, or name another with -PswiftSdk=NAME.")
    }
}
