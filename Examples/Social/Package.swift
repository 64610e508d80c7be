// swift-tools-version:6.2
import PackageDescription

let runnel = Target.Dependency.product(name: "Runnel", package: "Runnel")
let services = Target.Dependency.product(name: "RunnelServices", package: "Runnel")
let persistence = Target.Dependency.product(name: "RunnelPersistence", package: "Runnel")
let resources = Target.Dependency.product(name: "RunnelResources", package: "Runnel")
let debug = Target.Dependency.product(name: "RunnelDebug", package: "Runnel")
let testing = Target.Dependency.product(name: "RunnelTesting", package: "Runnel")
let onMainActor: [SwiftSetting] = [.defaultIsolation(MainActor.self)]

let package = Package(
  name: "Social",
  defaultLocalization: "en",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .library(name: "Paging", targets: ["Paging"]),
    .library(name: "SocialClient", targets: ["SocialClient"]),
    .library(name: "SocialShared", targets: ["SocialShared"]),
    .library(name: "SocialReading", targets: ["SocialReading"]),
    .library(name: "SocialWriting", targets: ["SocialWriting"]),
    .library(name: "SocialApp", targets: ["SocialApp"]),
    .library(name: "SocialAssets", targets: ["SocialReadingAssets", "SocialWritingAssets"]),
    .executable(name: "social", targets: ["social"]),
  ],
  dependencies: [.package(name: "Runnel", path: "../..")],
  targets: [
    .target(name: "Paging", dependencies: [runnel, services]),
    .target(name: "SocialClient", dependencies: [runnel, "Paging"]),
    .target(name: "SocialShared", dependencies: [runnel, services, "SocialClient"]),
    .target(
      name: "SocialReading",
      dependencies: [runnel, resources, "Paging", "SocialClient", "SocialShared"],
      swiftSettings: onMainActor),
    .target(
      name: "SocialWriting",
      dependencies: [runnel, persistence, resources, "SocialClient", "SocialShared"],
      swiftSettings: onMainActor),
    // A target with resources imports Foundation, so only the Apple views depend on these two.
    .target(
      name: "SocialReadingAssets",
      resources: [.process("Assets.xcassets"), .process("Localizable.xcstrings")]),
    .target(name: "SocialWritingAssets", resources: [.process("Assets.xcassets")]),
    .target(
      name: "SocialApp",
      dependencies: [
        runnel, services, persistence, "Paging", "SocialClient", "SocialShared", "SocialReading",
        "SocialWriting",
      ],
      swiftSettings: onMainActor),
    .target(
      name: "SocialStory",
      dependencies: [
        runnel, persistence, "Paging", "SocialApp", "SocialClient", "SocialShared", "SocialReading",
        "SocialWriting",
      ],
      swiftSettings: onMainActor),
    .executableTarget(name: "social", dependencies: ["SocialStory"]),
    .testTarget(
      name: "SocialTests",
      dependencies: [
        runnel, services, persistence, resources, debug, testing, "Paging", "SocialApp",
        "SocialClient",
        "SocialShared", "SocialReading", "SocialWriting", "SocialStory",
      ],
      exclude: ["Releases"]),
  ]
)
