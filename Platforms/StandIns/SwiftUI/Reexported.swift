@_exported import Foundation
// Types that SwiftUI passes on from Foundation and Core Graphics. Only default arguments name them.
