// swift-tools-version:6.2
import PackageDescription

// A package of its own, so that it uses Runnel as an app does: from outside, with no special flags.
let package = Package(
  name: "Benchmarks",
  platforms: [.macOS(.v14)],
  dependencies: [
    .package(name: "Runnel", path: ".."), .package(name: "Likes", path: "../Examples/Likes"),
  ],
  targets: [
    .executableTarget(
      name: "bench",
      dependencies: ["Runnel", "RunnelDebug", "RunnelPersistence", "RunnelUI"].map {
        .product(name: $0, package: "Runnel")
      } + ["IsolatedFeed"]),
    .target(
      name: "IsolatedFeed", dependencies: [.product(name: "Runnel", package: "Runnel")],
      swiftSettings: [.defaultIsolation(MainActor.self)]),
    .executableTarget(
      name: "soak",
      dependencies: [
        "Runnel", "RunnelDebug", "RunnelPersistence", "RunnelStyles", "RunnelUI",
      ].map { .product(name: $0, package: "Runnel") } + [
        .product(name: "LikesLogic", package: "Likes"), "CHeap",
      ]),
    .target(name: "CHeap"),
  ]
)
