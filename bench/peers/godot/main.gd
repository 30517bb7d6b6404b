# Plays the scene given as JSON in $SCENE. Prints the path of its first ticks, and the time that the rest took.
extends Node2D

var scene = parse_json(OS.get_environment("SCENE"))
var body = KinematicBody2D.new()
var velocity = Vector2()
var tick = 0
var path = []
var started = 0

func place(node, centre, size):
	var collision = CollisionShape2D.new()
	collision.shape = RectangleShape2D.new()
	collision.shape.extents = size / 2
	node.add_child(collision)
	node.position = centre
	add_child(node)

func _ready():
	for box in scene.BOXES:
		place(StaticBody2D.new(), Vector2(box[0] + box[2] / 2, box[1] + box[3] / 2), Vector2(box[2], box[3]))
	place(body, Vector2(scene.START.x, scene.START.y), Vector2(scene.BODY.width, scene.BODY.height))

func _physics_process(delta):
	var tuning = scene.PEER_TUNING
	velocity.x = tuning.run if tick % 3000 < 1500 else -tuning.run
	velocity.y = -tuning.jump if tick % 50 == 0 and body.is_on_floor() else velocity.y + tuning.gravity * delta
	velocity = body.move_and_slide(velocity, Vector2.UP)
	tick += 1
	if tick <= scene.CHECKED_TICKS:
		path.append([body.position.x, body.position.y])
		started = OS.get_ticks_usec()
	elif tick == scene.CHECKED_TICKS + scene.ticks:
		print(to_json({"path": path, "microseconds": OS.get_ticks_usec() - started}))
		get_tree().quit()
