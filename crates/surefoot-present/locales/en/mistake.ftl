mistake-heading = In every case run, its answer fits a known mistake ({ $name }):
mistake-cause = The cause ({ $name }):

mistake-resembles = It resembles a family of mistakes ({ $name }), though this isn't certain:
mistake-like-several = Each of these mistakes would give every one of its answers.
mistake-like-near = In { $same } of { $compared } failures, it gave the very same wrong answer as one solution with such a mistake.
mistake-like-greedy = It is never too high, it fails only where it matters which wolf is taken first, and its answers are nearest to those of a greedy solution.
mistake-family = { $name ->
        [greedy] Such solutions commit to one wolf and never try another. No score can tell which is best: you have to try each.
        [memo] Such solutions skip a state that only looks like an earlier one, or only looks hopeless. What must two states share before you may skip one?
        [backtracking] In such solutions, one branch leaves something behind that spoils the next: a mark, a tile, a count or a list. Is every change undone, on every path?
        [moves] Such solutions miss a move, or try one that isn't allowed. Look at the loop over the moves: its range, its tests, and what it passes on.
        [rules] Such solutions get a rule wrong: when a walk or a game ends, or what a move takes away. Look at the tests before the loop.
        [choice] Such solutions try the moves, but keep the wrong result. Look at the comparisons, the initial values, and what is returned.
       *[counting] Such solutions count wrongly. Look at where the count starts, and at each place that adds to it.
    }

mistake-advice = { $name ->
        [top_level_calls] The file calls solution itself, and that call leaves something behind in a global. Without the call, the answer here is right. Such calls run on the site too: remove them, or reset the globals at the start of solution.
        [best_per_node] Remembering one best count for each node. Arriving at a node with no more sheep than before can still be better, if fewer wolves follow you or other nodes are open. What must two visits share before you may skip one? If your memo is right, a break at a seen state, where continue was meant, can act the same.
        [visited_by_counts] A memo such as visited[node][sheep][wolves], or a best count for each node that acts like one. Two walks can have the same counts and different nodes taken, and so different nodes open. What must two visits share before you may skip one?
        [greedy_fewest_wolves] Always going for what costs the fewest wolves now. A dearer branch may open more sheep, and a cheap one may use up the lead that it needs. Which choices do you have to try both ways?
        [greedy_look_ahead] Picking one wolf by what lies behind it, and trying no other. A branch's worth depends on which other branches you take, and in what order, so no score settles it. Which choices do you have to try both ways?
        [never_goes_back] Never going back to a branch that was put off. You may walk back over visited nodes for free, so every child of every visited node stays open. Where do you keep those, and does one that you take out come back for the next branch?
        [wolves_equal_sheep] Letting the wolves equal the sheep. The sheep are eaten as soon as there are as many wolves. Look at the comparison, and at when you make it.
        [assumes_order] Assuming that the edges are sorted, or that a parent has a lower number than its child. Each edge is [parent, child], and nothing more is promised. Does your tree still come out right when the numbers are shuffled?
        [shortest_play_out] Returning the shortest of all possible games. That game needs the loser's help, and the loser plays to last. Who chooses at each move, and what do they want?
        [longest_play_out] Returning the longest of all possible games. That game needs the winner's help, and the winner plays to finish. Who chooses at each move, and what do they want? And what if nobody can move at all?
        [global_extremes] Keeping one shortest and one longest game for the whole search. Some of those games have moves that a player would never make. Let each call return its own winner and length, and choose among those.
        [winner_choice] The winner doesn't take the fastest win. Of the moves that win, and of those alone, take the one that ends the game soonest. Do you look at them all?
        [loser_choice] The loser doesn't hold out longest. When every move loses, take the one that ends the game latest. Do you look at them all?
        [both_choices] The players choose the wrong way. Whether to end the game soon or late depends on who can force a win from that position, not on who is A: the winner takes the shortest win, and the loser the longest loss. Does each call know who wins?
        [partial_memo_key] A memo whose key leaves out part of the position. The rest of a game depends on the tiles that are left, on where the mover is, and on where the other player is. Does your key hold all three?
        [shared_tile_stays] Forgetting that a shared tile vanishes. When one player steps off it, the other loses at once. Does each turn start by asking whether the mover still stands on a tile?
        [shared_tile_forbidden] Forbidding the step onto the other player's tile. That step is allowed, and it wins if the other player has nowhere to go.
        [last_move_twice] Counting one move too many at the end. The step off a shared tile counts once, and only if there is a tile to step to. A player who falls, or is stuck, makes no move.
        [rows_columns_swapped] Mixing up rows and columns. A position is [row, column], and a board needn't be square. Which length does each index have to stay below?
        [untouched_template] Nothing is computed yet: like the site's template, solution returns one fixed number.
        [constant_answer] Returning one number whatever the input. The search is never called, or stops at its first step, or what it finds is lost on the way to the return. A print at the top of the search tells which.
        [prints_the_answer] It prints the right answer, but solution has to return it.
        [one_order_only] Letting only one series of moves count. It answers as if there were never a second move to try. Does the loop return or break after one move, does each result overwrite the one before, or does a memo or a global make the other moves look done?
        [loop_ends_early] Leaving a loop while some moves are untried. One move that is impossible, or done, says nothing about the next. Look for a break or a return where continue was meant, or a loop variable that the calls share.
        [bad_initial_value] A best result that starts at the wrong value. A minimum has to start above every possible result, and a maximum at what you have without any move. What is returned if no move changes it?
        [branches_added_up] Adding up the branches. Only one of the moves is really made, so a call returns its best move's result, not a sum.
        [wrong_quantity] Returning another number than the one that is asked for. The search itself seems to work. Which value do you record, and which does solution return?
        [greedy_first_in_reach] Fetching the first sheep that it can afford. The wolves on the way stay with you, and may close the way to more sheep elsewhere. Which choices do you have to try both ways?
        [prunes_too_much] Cutting off branches that could still be better. A walk that is behind now, or that goes over nodes which other walks have seen, or takes a wolf with no sheep just below it, may end ahead. What proves that a branch is hopeless?
        [mark_not_restored] A visited mark that isn't taken back. A node that one order has tried must be free again for the next order. Is the same mark undone after the call, on every path, even when the sheep are eaten?
        [counts_not_restored] Counts that keep an earlier branch's animals. Each candidate has to start from the same numbers of sheep and wolves. Do you raise a count in the loop, or a global one, without lowering it on every path?
        [list_shared] One list of candidates, changed by several branches. What one branch adds or removes is still so for the next, or the list shifts under the loop. Give each call a copy of its own, or undo every change exactly.
        [node_left_out] Leaving out a node, an edge, a candidate or the last step. Look at where each loop starts and ends, and at each test that skips one.
        [child_lost] Never trying some of the children. A node may have two, and both become candidates once it is visited. Does the second overwrite the first, or is one of them never added?
        [stops_at_leaves] Stopping at a leaf. A node with no children doesn't end the walk, since nodes in other branches are still open. Are they passed on even then?
        [parent_not_needed] Entering a node whose parent hasn't been visited. The only way to a node is through its parent. Does your test for a candidate ask about both?
        [wolves_never_eat] Walking on after the sheep are eaten. A walk has to end the moment that there are as many wolves as sheep. Is that test there, does it stop the branch, and are the wolves really counted?
        [wolf_rule_too_strict] Refusing moves that are safe. One sheep more than the wolves is enough, counted after the step. Look at the comparison, and at whether the new wolf is in the count already.
        [best_overwritten] Keeping another result than the greatest. A later branch may be worse than an earlier one. Is each result compared with the best so far, and the right way round?
        [best_not_recorded] Recording the count at only some points of a walk. You may stop anywhere, so every safe state is a possible answer, the last step included. Is each one compared with the best, after its own animal is counted?
        [root_miscounted] Starting from the wrong counts. At the root there is one sheep and no wolf. Is the root counted in the first call, in the function, in both, or in neither?
        [animals_miscounted] Adding the wrong animal. A step adds one sheep if info is 0 at the node that you enter, and one wolf if it is 1, and nothing else changes. Which node do you look up, and what do you pass on?
        [counted_twice] Counting an animal twice. Count it either before the call or at the start of the call, not at both.
        [tile_not_restored] Not putting a tile back. Once a move has been tried, the board must be as it was for the next one. Is the same tile restored after the call, and before every return?
        [tile_not_removed] A tile that is still there after its player has left, so that the game can go on for ever. Is it removed before each call, put back only afterwards, and looked at before each step?
        [wrong_tile_removed] Removing the wrong tile. The tile that vanishes is the one that the mover leaves, not the one stepped on, nor the opponent's.
        [shared_tile_misjudged] Getting the shared tile wrong. It decides the game only when both row and column are the same: the player who steps off it wins, and the one left on it loses. Whose square do you test, and what do you return?
        [wrong_directions] A direction that is missing, repeated or mistyped. Write out the four pairs that your loop really makes. They must be (-1, 0), (1, 0), (0, -1) and (0, 1).
        [bound_off_by_one] A test for the board's edge that is off by one, or missing on one side. An index may be 0, and must stay below the length.
        [negative_index_wraps] Letting an index go below 0. board[-1] is the last row, not an error, so a player steps off one edge and comes back at the other. Test the lower bounds too.
        [steps_onto_holes] Stepping onto holes. A step needs a tile: one that the board has at the start, and that hasn't vanished since. Do you test for both?
        [turns_mixed_up] Handing a call the wrong player or square. A moves first. After a move, the other player is the mover, and the one who moved waits on the new square. Look at each argument, and at any position that you change in place.
        [loss_overwrites_win] Letting a losing move replace a winning one. Once any move wins, the losing moves no longer matter, in whatever order they come.
        [wins_and_losses_mixed] Comparing the first win with a loss. A win replaces any loss, and the initial value, whatever their lengths. Only two wins, or two losses, are compared by length.
        [outcome_flipped] Taking a loss for a win, or a win for a loss. A player with no tile or no step loses, and a player wins if any one move makes the opponent lose. Whose result does each return, and each flag, stand for?
        [moves_miscounted] Counting the moves wrongly. Either pass the count down and return it from every ending, or return 0 there and add 1 on the way back. Is each move counted exactly once, in wins and in losses?
       *[other] { "" }
    }
