// Package words has the turns of phrase that messages and reports share.
package words
