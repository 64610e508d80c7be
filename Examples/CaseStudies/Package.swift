// swift-tools-version:6.2
import PackageDescription

let package = Package(
  name: "CaseStudies",
  platforms: [.iOS(.v17), .macOS(.v14)],
  dependencies: [.package(name: "Runnel", path: "../..")],
  targets: [
    .testTarget(
      name: "CaseStudies",
      dependencies: ["Runnel", "RunnelServices", "RunnelTesting"].map {
        .product(name: $0, package: "Runnel")
      },
      path: ".", exclude: ["README.md"])
  ]
)
