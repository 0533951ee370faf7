"""The pages of a story, and the questions about it."""

from edge_tutor.screen.pieces import Scene
from edge_tutor.screen.view import Board
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from


def illustrated(question: Question, scene: Scene) -> Question:
    """Help that needs the room for sound boxes goes without the picture."""

    def drawn(board: Board) -> Board:
        return board if board.tiles or board.groups else board.but(piece=scene, picture=None)

    def with_scene(line: Line) -> Line:
        return line._replace(board=line.board and drawn(line.board))

    return question.but(
        board=drawn(question.board),
        solved=with_scene(question.solved),
        scaffold=tuple(map(with_scene, question.scaffold)),
        worked=tuple(map(with_scene, question.worked)),
    )


def with_clue(question: Question, clue: str, *, can_read_it: bool) -> Question:
    page = question.board.but(words=as_words(clue), sounds_out=can_read_it)
    back = [Line("Read this part to yourself.", page)] if can_read_it else [Line("Listen.", page), Line(clue)]
    return question.but(
        skill="story",
        nudge=hint_from("think about what happened in the story"),
        hints=(Tip("Good readers look back. Let's look back at the story."),),
        shows={"reread": tuple(back)},
        worked=(Line("Here is what the story said.", page.untouchable), Line(clue), *question.worked),
    )
