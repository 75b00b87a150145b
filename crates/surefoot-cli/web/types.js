// What the server sends. Every string in it is ready to show, in the page's language.

/**
 * @typedef {[number, number]} Square
 * @typedef {Square | number} Step A square of a board, or a node of a tree.
 * @typedef {"a" | "b"} Player
 * @typedef {"platforms" | "sheep"} Puzzle
 * @typedef {{ sheep: number, wolves: number }} Flock
 * @typedef {{ board: number[][], aloc: Square, bloc: Square }} BoardCase
 * @typedef {{ info: number[], edges: [number, number][] }} TreeCase
 */

/**
 * @typedef {object} Start
 * @property {string} language
 * @property {Record<string, string>} labels
 * @property {Record<Puzzle, string[]>} examples
 */

/**
 * @typedef {object} BoardScene
 * @property {Square} origin The top left square that is shown.
 * @property {number[][]} tiles As they were at the start.
 * @property {Square[]} gone The tiles that have vanished since.
 * @property {Record<Player, Square>} players
 * @property {Player} mover
 */

/**
 * @typedef {object} TreeNode
 * @property {number} id
 * @property {number | null} parent Null for the top of what is shown.
 * @property {boolean} isWolf
 * @property {number} hidden The number of children that aren't shown.
 *
 * @typedef {object} TreeScene
 * @property {TreeNode[]} nodes Parents come before their children.
 * @property {number[]} visited In order.
 * @property {Flock} flock
 */

/**
 * @typedef {{ to: Step, name: string, actor: Player | "sheep" | "wolf" }} Made
 * @typedef {Made & { fatal: { brief: string, text: string, why: string } | null }} Option
 *
 * @typedef {object} Position
 * @property {Puzzle} puzzle
 * @property {number} case
 * @property {number} cases
 * @property {string} summary
 * @property {string[]} notes
 * @property {Problem | null} laterProblem A bad case that follows the good ones.
 * @property {BoardCase | TreeCase | null} editable
 * @property {string[]} others The input's other cases as JSON, if this one is editable.
 * @property {Made[]} line
 * @property {number} at The number of the line's steps that have been made.
 * @property {Option[]} options
 * @property {string} turn
 * @property {string | null} ending Why there is no more to do.
 * @property {BoardScene} [board]
 * @property {TreeScene} [tree]
 */

/**
 * @typedef {{ lower: number, upper: number, winner: Player | null }} Proved Of a position, with perfect play.
 * @typedef {{ figure: string, text: string, winner: Player | null, dispute: string | null }} Answer
 * @typedef {{ height: number | null, filled: number | null, text: string, proved: Proved }} Bar
 *
 * @typedef {object} Value
 * @property {Step} to
 * @property {"good" | "bad" | "unknown"} tone
 * @property {string} brief
 * @property {string} text
 * @property {boolean} isBest
 * @property {Proved} proved
 *
 * @typedef {object} Analysis
 * @property {Answer} answer For the case.
 * @property {string} outlook For the position.
 * @property {Value[]} values
 * @property {{ step: number, isBlunder: boolean, text: string }[]} slips
 * @property {Bar[]} chart
 * @property {Step[]} bestSteps From the position on.
 * @property {Step | null} reply
 * @property {string[]} story
 * @property {boolean} isExact
 */

/**
 * @typedef {object} Call
 * @property {number | null} caller
 * @property {Step} step
 * @property {string} text
 * @property {"eaten" | "skipped" | "stopped" | null} cut Why it opened no nodes.
 *
 * @typedef {object} Frame
 * @property {number} call
 * @property {number} line
 * @property {number[]} lines All that run in this frame, `line` among them.
 * @property {string} text
 * @property {number | null} best
 * @property {string} locals The call's variables.
 * @property {Flock | null} flock
 *
 * @typedef {object} Trace
 * @property {string[]} code
 * @property {Call[]} calls
 * @property {Frame[]} frames
 * @property {string} summary
 * @property {Record<number, TreeNode[]>} windows Of a large tree, the part to draw around each call's node.
 */

/**
 * @typedef {{ cause: string, fix: string, excerpt: [string, string] | null }} Problem
 * @typedef {{ answer: Answer | null, outlook: string, bar: Bar }} Standing All that is proved of the position.
 * @typedef {{ searched: string, bounds: string | null, share: number, standing: Standing | null }} Progress
 *
 * @typedef {object} Reply One of these at a time.
 * @property {Start} [start]
 * @property {Position} [position]
 * @property {Progress} [progress]
 * @property {Analysis} [analysis]
 * @property {Trace} [trace]
 * @property {import("./check/types.js").Inspection} [inspection]
 * @property {import("./check/types.js").Block[]} [traps]
 * @property {string} [text]
 * @property {string} [stopped] Why the last analysis or trace isn't complete.
 * @property {Problem} [problem]
 */

export {};
