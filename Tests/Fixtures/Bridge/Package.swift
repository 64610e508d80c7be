// swift-tools-version:6.2
import PackageDescription

// The library that the Kotlin tests run. One of its modules defaults to the main actor and one
// doesn't, so that the generator meets both.

func runnel(_ names: String...) -> [Target.Dependency] {
  names.map { .product(name: $0, package: "Runnel") }
}

let package = Package(
  name: "BridgeFixture",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [.library(name: "BridgeFixtureGlue", type: .dynamic, targets: ["BridgeFixtureGlue"])],
  dependencies: [.package(name: "Runnel", path: "../../..")],
  targets: [
    .target(
      name: "BridgeFixture", dependencies: runnel("Runnel", "RunnelPersistence", "RunnelResources"),
      path: "Logic", swiftSettings: [.defaultIsolation(MainActor.self)]),
    .target(
      name: "BridgeFixtureParts", dependencies: runnel("Runnel", "RunnelBridge"), path: "Parts"),
    .target(
      name: "BridgeFixtureGlue",
      dependencies: runnel("Runnel", "RunnelBridge", "RunnelResources") + [
        "BridgeFixture", "BridgeFixtureParts",
      ],
      path: "Glue"),
    .testTarget(
      name: "BridgeFixtureTests", dependencies: runnel("Runnel", "RunnelDebug") + ["BridgeFixture"],
      path: "Tests"),
  ]
)
