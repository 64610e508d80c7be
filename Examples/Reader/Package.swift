// swift-tools-version:6.2
import PackageDescription

let runnel = Target.Dependency.product(name: "Runnel", package: "Runnel")
let services = Target.Dependency.product(name: "RunnelServices", package: "Runnel")
let persistence = Target.Dependency.product(name: "RunnelPersistence", package: "Runnel")
let ui = Target.Dependency.product(name: "RunnelUI", package: "Runnel")
let testing = Target.Dependency.product(name: "RunnelTesting", package: "Runnel")
let app = [runnel, services, persistence, "ReaderLogic", "ReaderData"]

let package = Package(
  name: "Reader",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .library(name: "ReaderLogic", targets: ["ReaderLogic"]),
    .library(name: "ReaderData", targets: ["ReaderData"]),
    .library(name: "ReaderViews", targets: ["ReaderViews"]),
    .executable(name: "reader", targets: ["reader"]),
  ],
  dependencies: [.package(name: "Runnel", path: "../..")],
  targets: [
    .systemLibrary(name: "CSQLite"),
    .target(name: "ReaderLogic", dependencies: [runnel, services, persistence]),
    .target(name: "ReaderData", dependencies: [runnel, "CSQLite", "ReaderLogic"]),
    .target(name: "ReaderViews", dependencies: [runnel, services, persistence, ui, "ReaderLogic"]),
    .target(name: "ReaderStory", dependencies: app),
    .executableTarget(name: "reader", dependencies: ["ReaderStory"]),
    .executableTarget(name: "reader-bench", dependencies: app + ["ReaderStory"]),
    .testTarget(name: "ReaderTests", dependencies: app + [testing, "ReaderStory"]),
  ]
)
