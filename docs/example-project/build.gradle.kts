plugins {
    java
}

repositories {
    mavenCentral()
    mavenLocal { content { includeGroup("org.wirebench") } }
}

dependencies {
    implementation("net.openhft:chronicle-wire:2026.7") {
        exclude(module = "chronicle-analytics")
        exclude(module = "affinity")
        exclude(group = "net.java.dev.jna")
        exclude(group = "com.github.jnr")
    }
    testImplementation("org.wirebench:wirebench:0.2.0")
    testImplementation(platform("org.junit:junit-bom:5.14.5"))
    testImplementation("org.junit.jupiter:junit-jupiter")
    testRuntimeOnly("org.junit.platform:junit-platform-launcher")
    testRuntimeOnly("org.slf4j:slf4j-nop:2.0.17")
}

tasks.withType<Test>().configureEach {
    useJUnitPlatform()

    // An edited golden file or document runs the tests again.
    inputs.files(fileTree("src/test/resources/golden"), fileTree("docs"))
        .withPropertyName("goldenFiles")
        .withPathSensitivity(PathSensitivity.RELATIVE)

    // These change files, so such a run is never skipped or taken from the cache.
    for (setting in listOf("golden.update", "golden.deleteOrphans")) {
        providers.systemProperty(setting).orNull?.let { value ->
            systemProperty(setting, value)
            doNotTrackState("It changes golden files")
        }
    }

    // A failure shows its diff on the console, with the command that accepts it.
    systemProperty("golden.task", path)
    testLogging {
        events("failed", "standard_error")
        setExceptionFormat("full")
    }

    // Only for tests that use a Chronicle wire.
    jvmArgs(
        "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
        "--add-exports=java.base/jdk.internal.ref=ALL-UNNAMED",
        "--add-exports=java.base/sun.nio.ch=ALL-UNNAMED",
        "--enable-native-access=ALL-UNNAMED",
        "-Dsun.misc.unsafe.memory.access=allow",
    )
}
