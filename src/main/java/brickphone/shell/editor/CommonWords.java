package brickphone.shell.editor;

import java.util.List;

/**
 * Predictive text's built-in words, commonest first, as judged for short messages. The rarer half
 * counts as equally common, and is in alphabetical order.
 */
final class CommonWords {
  private static final String WORDS =
      """
      I you the to a and it is in of me for that on my have be at so are we not do but can will with
      this if was your just no what all get go up ok out now know like he good see how there they
      I'm don't love when time got as about or come she from one here going am want think an then
      back had home by day her him too yes call need well some today has did them us why who would
      hi where new night tomorrow still really been were our his more make thanks please sorry hello
      work way take tell let right any say much very could should it's can't I'll later soon only
      off over after again down hope last next great tonight meet give look feel said sure thing
      people something never also because first than other even two phone text message send week
      morning happy miss help nice late find keep wait before into its these those their which many
      most may might must does done doing went gone came made didn't that's I've you're won't isn't
      what's let's I'd he's she's we're they're there's doesn't wasn't haven't couldn't wouldn't
      shouldn't aren't you'll we'll you've we've hasn't weren't they'll they've you'd we'd who's
      where's how's here's he'll she'll it'll o'clock oh hey yeah okay bye thank dear lol haha wow
      oops hmm yep nope x xx u man life year old long little big bad best better lot try ask use
      put leave mean talk play game house friend mum dad mom baby school car money name place world
      always maybe anything nothing everything someone anyone everyone around away ever every same
      another both each few while through until since without already almost enough else yet once
      often together thought told getting coming looking having being trying working thinking
      waiting talking left ready free fine fun cool start stop eat sleep bed food dinner lunch
      breakfast party weekend birthday hour minute minutes hours days weeks years things friends
      times month buy bring pay pick run walk watch read write hear live move open close show turn
      check believe remember forget understand guess wish care worry mind hate enjoy stay change
      three four five six seven eight nine ten half early afternoon evening yesterday ago Monday
      Tuesday Wednesday Thursday Friday Saturday Sunday girl boy guy woman women men child children
      kids family mother father brother sister son daughter wife husband person number part end kind
      hand head face eye eyes heart room door water job office class book movie film music song news
      story word words question answer problem idea reason plan point fact case side line town city
      country road street bus train real true wrong hard easy busy tired sick sad hot cold sweet
      pretty beautiful funny small large high low young full whole own such able different important
      possible actually probably definitely anyway though quite rather far near outside inside
      between under against during behind across along above below within towards beside among upon
      found gave took saw seen knew known heard felt kept lost met paid sent spent bought brought
      called asked wanted needed used tried started looked seemed liked loved missed played worked
      happened finished forgot says wants needs looks sounds seems means makes takes gets goes comes
      knows thinks feels loves likes works gives tells calls making taking saying feeling playing
      watching leaving sleeping eating driving running walking reading writing sitting meeting
      shopping calling asking telling missing hoping living moving staying sending using win lose
      drink drive ride sit stand hold wear cook clean wash learn teach study speak listen follow
      join visit travel arrive return reach catch throw break build cut fall fly grow hit hurt kill
      laugh cry smile kiss hug dance sing swim jump pull push save sell share spend wake happen
      become begin finish seem set add agree allow carry choose decide explain fill fix hang hide
      imagine offer order pass prefer promise reply rest ring shut sound suppose touch trust wonder
      myself yourself himself herself itself ourselves themselves mine yours hers ours theirs whose
      whom whatever whenever wherever whoever however whether somewhere anywhere everywhere nowhere
      somebody anybody everybody nobody sometimes somehow tea coffee beer wine milk juice pizza cake
      bread cheese chicken fish meat rice egg eggs chips chocolate sugar salt soup salad fruit apple
      banana orange ice cream butter sandwich dog cat bird horse snake mouse cow pig sheep duck
      rabbit bear lion tiger monkey animal pet red blue green black white yellow pink brown grey
      gray purple gold silver dark light colour color sun rain snow wind weather sky star moon sea
      beach river lake tree park garden fire air earth land ground hill mountain island forest field
      flower grass summer winter spring autumn holiday Christmas January February March April June
      July August September October November December shop store bank pub bar club hotel station
      airport hospital church college university library market restaurant cinema gym kitchen
      bathroom bedroom flat table chair window wall floor box bag key keys card letter paper picture
      photo video computer internet email address battery signal credit mobile screen button ticket
      present gift luck lucky lovely amazing awesome brilliant perfect wonderful excellent fantastic
      terrible awful horrible stupid silly crazy mad weird strange boring bored angry afraid scared
      worried excited glad proud hungry thirsty drunk awake asleep alone alive dead safe quick
      quickly slow slowly fast short tall deep wide heavy strong weak rich poor cheap expensive warm
      wet dry quiet loud soft clear simple special serious normal usual favourite favorite cute
      kindly honest fair interesting interested ugly fat thin dirty empty fresh second third fourth
      fifth eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
      thirty forty fifty sixty seventy eighty ninety hundred thousand million zero twice double
      single pair couple several less least plenty bit piece top bottom front middle centre center
      corner edge north south east west straight forward ahead past body arm leg foot feet hair
      mouth nose ear tooth teeth neck finger knee skin blood brain shoulder stomach lips throat bone
      chest pain doctor nurse dentist teacher student boss police driver mate buddy honey darling
      babe uncle aunt cousin grandma grandpa parents boyfriend girlfriend neighbour neighbor lady
      sir king queen team group company business exam test homework lesson course project report
      list note page date moment chance choice dream truth lie joke secret surprise mistake trouble
      matter stuff sort type level score match football goal ball race sport tennis golf player
      winner record prize trip flight plane boat bike taxi traffic ship truck journey map price cost
      cash bill pound dollar euro clothes shirt dress shoes coat hat jacket jeans socks skirt suit
      boots glasses pocket wedding married congratulations welcome goodbye goodnight cheers hurry
      careful alright exactly absolutely totally finally usually especially certainly obviously
      seriously honestly hopefully luckily nearly hardly simply easily suddenly recently lately
      completely apparently basically clearly currently directly equally eventually extremely fairly
      fully generally gently highly immediately largely likely mainly mostly naturally normally
      perfectly personally possibly properly quietly rarely sadly safely slightly strongly surely
      truly unfortunately perhaps indeed instead otherwise therefore although unless except besides
      despite beyond throughout toward neither either nor none per plus via shall cannot ate began
      begun broke broken built caught chose chosen drank drew drawn driven drove eaten fell fallen
      fed flew fought forgotten given grew grown held hid hidden hung laid lay led lent lit meant
      ran rang rode rose sang sat shook shot shown slept sold spoke spoken stood stole stolen stuck
      swam taken taught threw thrown understood woke won wore worn wrote written became born bitten
      blew dealt dug froze frozen sank slid spun struck swore tore added agreed allowed answered
      arrived believed booked cancelled carried changed checked cleaned closed cooked covered
      crashed cried danced decided died dropped ended enjoyed expected explained failed filled fixed
      followed hated helped hoped invited joined jumped killed kissed laughed learned learnt
      listened lived locked managed mentioned moved noticed offered opened ordered packed parked
      passed phoned picked planned pleased posted promised pulled pushed reached realised realized
      received remembered replied returned saved scored showed signed smiled sorted stayed stopped
      supposed surprised talked texted touched turned visited waited walked washed watched wished
      wondered based involved included created beginning bringing building buying catching changing
      checking cleaning cooking crying cutting dancing drinking dying falling fighting finding
      finishing fishing flying following giving growing hanging happening heading hearing helping
      holding joking keeping kidding laughing learning listening losing lying meaning opening
      packing painting parking paying picking planning putting raining seeing selling setting
      showing singing smiling snowing speaking spending standing starting stopping studying swimming
      teaching texting training travelling turning visiting wanting washing wearing winning wishing
      wondering worrying asks begins brings buys changes costs depends ends finds happens helps
      hopes hurts keeps leaves lets lives opens pays plays puts reads runs sees sends shows starts
      stays stops talks tries turns uses wins wishes books boys girls guys cars cards games hands
      jobs kisses hugs legs arms ears letters lights lines lots messages months movies names nights
      notes numbers others ones parts phones photos pictures places plans points problems questions
      reasons results rooms rules seconds songs stars stories students tickets ways dreams drinks
      dogs cats flowers trees ideas classes exams holidays presents pounds dollars miles shops doors
      friendly babies brothers sisters ladies families cities countries bigger biggest older oldest
      younger longer longest earlier latest easier harder faster higher highest lower smaller closer
      further worse worst greater greatest happier nicer accept account accident act action active
      activity actor actual admit adult advance advantage adventure advice affect afford age agency
      agent agreement aim alarm album alcohol amount ancient angel anger angle ankle anniversary
      announce annoy annoying annual anxious apart apartment apologise apologize apology appeal
      appear application apply appointment appreciate approach approve area argue argument army
      arrange arrest arrival art article artist ashamed aside assume attack attempt attend attention
      attitude attract audience author available average avoid award aware background bacon badly
      bake balance balloon band bare bargain base basic basis basket bat bath battle bay bean beans
      beard beat beauty bee beef beg behave behaviour belief bell belong belt bench bend benefit bet
      bicycle bin biscuit bite bitter blame blank blanket bless blind block blow board boil bomb
      bonus boot border borrow bother bottle bounce bowl branch brand brave breath breathe brick
      bride bridge brief bright broad brush bubble bucket budget bug bunch burger burn burst bury
      bush cabin cable cafe cage calendar calm camera camp campaign cancel cancer candle candy cap
      capable capital captain career carpet carrot cartoon castle casual cause ceiling celebrate
      cell cent central century ceremony certain chain challenge champion channel chapter character
      charge charger charity charm chart chase chat cheat cheek cheer chef chemist cherry chess chew
      chief childhood chill chin chip circle citizen claim clap classic clever click client cliff
      climate climb clinic clock cloth cloud cloudy clue coach coast code coin collect collection
      colleague column comb combine comedy comfort comfortable command comment commit committee
      common community compare compete competition complain complete complex concern concert
      condition conference confidence confident confirm confused connect connection consider
      constant contact contain content contest context continue contract control conversation
      convince cookie copy corn correct cottage cotton couch cough council count counter courage
      court cover crack craft crash create creature crew cricket crime crisis crop cross crowd crown
      cruel crush culture cup cupboard cure curious current curry curtain curve custom customer
      cycle daily damage damp danger dangerous dare data dawn deadline deaf deal death debate debt
      decade decent decision deck declare deer defeat defence defend degree delay delete delicious
      delight deliver delivery demand deny department depend deposit depth describe desert deserve
      design desire desk desperate dessert destroy detail details determine develop development
      device devil diamond diary dictionary die diet difference difficult dig digital direct
      direction director dirt disagree disappear disappointed disaster disco discount discover
      discuss discussion disease dish dishes display distance district disturb dive divide divorce
      document doll doubt download downstairs downtown dozen draft drag dragon drama draw drawer
      drawing dressed drill drop drug drum due dull dust duty eager eagle earn ease Easter economy
      edit editor education effect effort elbow elect election electric electricity element elephant
      elevator embarrassed emergency emotion employ employee encourage enemy energy engaged engine
      engineer English enormous ensure enter entire entrance entry envelope environment episode
      equal equipment error escape essay essential estate estimate event evidence evil exact examine
      example exchange exciting excuse exercise exhausted exist exit expand expect experience
      experiment expert explode explore express extend extra extreme fabulous factor factory fade
      fail failure faint faith fake false fame familiar famous fan fancy fare farm farmer fashion
      fate fault favour favor fear feast feather feature fee feed feelings female fence ferry
      festival fetch fever fiction fight figure file final finance financial firm fit fitness flag
      flame flash flavour float flood flour flow flu focus fog fold folk fond fool force forecast
      foreign forever forgive fork form formal former fortune forum fox frame freedom freeze
      freezing frequent fridge fried friendship frighten frog frost fry fuel function fund funeral
      fur furniture future gain gallery gang gap garage garlic gas gate gather gear general
      generation generous genius gentle gentleman genuine ghost giant glance glass global glove
      gloves glue goat god golden goods gorgeous gossip government grab grade grain grand
      grandfather grandmother grant grape grateful grave greet grin grip grocery growth guarantee
      guard guest guide guilty guitar gun habit haircut hall ham hammer handle handsome handy
      happiness harbour harm harvest headache heal health healthy heat heaven height hell helmet
      helpful hen hero highway hike hint hip hire history hobby hockey hole hollow holy hook horn
      horror host household huge human humour hunger hunt hut ideal identify identity idiot ignore
      ill illegal illness image impact impossible impress impression improve inch incident include
      including income increase incredible independent index indoor industry influence inform
      information injury ink inner innocent insect insist inspire install instance instant
      instrument insurance intend interest internal international interview introduce invent invest
      invitation invite involve iron issue item jail jam jar jaw jazz jealous jelly jet jewel jog
      joint journal joy judge jug jumper jungle junior junk jury justice keen kettle keyboard kick
      kid kingdom kit kite kitten knife knit knock knot knowledge lab label labour lack lad ladder
      lamb lamp landlord lane language lap laptop laser launch laundry law lawn lawyer layer lazy
      lead leader leaf league leak lean leap leather lecture legal legend leisure lemon lend length
      liar licence license lick lid lift limit link lip liquid literally litter load loan local
      location lock log lonely loop loose lord lorry loss lottery lounge lover loyal luggage lump
      lung luxury machine magazine magic mail main maintain major majority male mall manage
      management manager manner manual mark marriage marry mask mass massive master mat material
      math maths maximum maze meal meanwhile measure medal media medical medicine medium melody melt
      member memory mend mental mention menu mercy merry mess messy metal meter method metre
      midnight mild mile military mill minimum minister minor mint minus miracle mirror miserable
      mission mist mix mixed mixture mode model modern monitor monster monthly mood moral mortgage
      motion motor motorway mount movement mud mug multiple murder muscle museum mushroom musical
      mystery nail naked nap narrow nasty nation national native natural nature naughty navy nearby
      neat necessary needle negative nephew nerve nervous nest net network newspaper niece nightmare
      nod noise noisy nonsense noodles noon notebook notice novel nuclear nut nuts oak obey object
      observe obtain obvious occasion occur ocean odd offence officer official oil olive onion
      online onto opera operate operation opinion opponent opportunity oppose opposite option
      ordinary organ organise organize organization origin original ought outcome outdoor outer
      outfit oven overall overnight overseas owe owl owner oxygen pace pack package packet pad
      painful paint palace pale palm pan pancake panel panic pants parade parcel pardon parent
      parrot particular partly partner passage passenger passion passport password pasta paste patch
      path patience patient pattern pause pavement payment pea peace peaceful peach peak peanut pear
      pen penalty pencil penny pension pepper percent perform performance perfume period permanent
      permission permit personal personality persuade petrol phase phrase physical physics piano
      picnic pie pigeon pile pill pillow pilot pin pinch pine pint pipe pirate pitch pity plain
      planet plant plastic plate platform pleasant pleasure plot plug plum poem poet poetry poison
      pole policy polish polite political politics pond pony pool pop popcorn popular population
      porch pork port portion position positive possess post postcard poster pot potato potatoes
      potential pour powder power powerful practical practice practise praise pray prayer precious
      predict pregnant prepare presence president press pressure pretend prevent previous pride
      priest primary prime prince princess principle print printer priority prison private process
      produce product production profession professional professor profile profit program programme
      progress promote proof proper property proposal propose protect protest prove provide public
      publish pudding pump pumpkin punch punish pupil puppy purchase pure purpose purse puzzle
      pyjamas qualify quality quantity quarter queue quit quiz quote radio rail railway rainbow
      rainy raise random range rank rapid rare rat rate raw ray razor react reaction reader realise
      reality realize rear reasonable recall receipt receive recent reception recipe reckon
      recognise recognize recommend recover reduce refer reflect refund refuse regard regards region
      register regret regular reject relate relationship relative relax release relevant relief
      religion rely remain remark remind reminder remote remove rent repair repeat replace represent
      request require rescue research reserve resist resort resource respect respond response
      responsible result retire reveal revenge reverse review revise reward rhythm rib ribbon rid
      ridiculous ringtone rip ripe rise risk rival roast rob robot rock rocket role roll romance
      romantic roof root rope rough round route routine row royal rub rubber rubbish rude rug rugby
      ruin rule ruler rumour rural rush sack safety sail sailor sake salary sale sales salmon sample
      sand satisfied sauce sausage scale scan scare scarf scary scene schedule scheme science
      scientist scissors scope scratch scream screw script seal search season seat secretary section
      sector secure security seed seek seldom select self selfish senior sense sensible sensitive
      sentence separate series servant serve service session settle severe sew shade shadow shake
      shallow shame shampoo shape shark sharp shave shed sheet shelf shell shelter shield shift
      shine shiny shock shocked shoe shoot shore shortly shorts shout shower shrink shy sigh sight
      sign signature significant silence silent silk similar sin sincere singer sink sip site
      situation sixth size skate sketch ski skill skip skull sleepy sleeve slice slide slight slim
      slip slope smart smash smell smoke smooth snack snail snap sneeze soap soccer social society
      sock soda sofa software soil solar soldier solid solution solve sometime somewhat sore soul
      sour source southern northern eastern western space spare spark speaker species specific
      speech speed spell spelling spice spicy spider spill spin spirit spit spite split spoil spoon
      sports spot spray spread spy squad square squeeze stable stadium staff stage stairs stamp
      standard stare state statement statue status steady steak steal steam steel steep steer stem
      step steps stick sticky stiff sting stir stock stone storage storm stove strain stranger
      strategy straw strawberry stream strength stress stressed stretch strict strike string strip
      stroke structure struggle studio style subject submit subway succeed success successful sudden
      suffer suggest suggestion suitable suitcase sum summary sunny sunrise sunset sunshine super
      superb supermarket supper supply support surf surface surgery surname surround survey survive
      suspect swallow swan swap swear sweat sweater sweep sweetheart sweets swift swing switch sword
      symbol sympathy system tablet tackle tag tail tale talent tank tap tape target task taste
      tasty tax tear tears tease technical technique technology teddy teen teenager telephone
      television telly temper temperature temple temporary tempt tend tender tense tent term terms
      terrific territory terror thankful theatre theater theft theme theory therapy thick thief
      thigh thorough thoughts thread threat threaten thrill thumb thunder thus tick tide tidy tie
      tight tile till timetable tin tiny tip tire tissue title toast toe toes toilet token tomato
      tomatoes ton tone tongue tool tools toothbrush topic torch toss total tough tour tourist
      tournament towel tower toy toys trace track tractor trade tradition traditional tragedy trail
      trainers tram transfer translate transport trap trash tray treasure treat treatment trend
      trial triangle trick triple trolley trophy trousers trumpet trunk tube tuna tune tunnel turkey
      turtle tutor TV twin twins twist typical tyre umbrella unable unbelievable uncomfortable
      underground underneath underwear undo unexpected unfair unhappy uniform union unique unit
      unite universe unknown unlike unlikely unlock unlucky unusual update upper upset upstairs
      urban urge urgent useful useless user vacation vacuum vague valid valley valuable value van
      vanilla vanish variety various vary vase vast vegetable vegetables vegetarian vehicle venue
      verse version versus vet victim victory view village vinegar violence violent violin virtual
      virus visa visible vision visitor vital voice voicemail volume volunteer vote voucher voyage
      wage wages wagon waist waiter wallet wander war ward wardrobe warmth warn warning wasp waste
      wave waves wax wealth weapon web website weed weekday weekly weigh weight whale wheat wheel
      whereas whilst whip whisky whisper whistle wicked widow width wild willing windows windy wing
      wings wink wipe wire wisdom wise witch withdraw witness wizard wolf wood wooden woods wool
      worker workers workshop worm worship worth worthy wound wrap wreck wrist writer yacht yard
      yawn yearly yell yield yoga yogurt youth yummy zebra zip zone zoo zoom
      """;

  private CommonWords() {}

  static List<String> all() {
    return List.of(WORDS.strip().split("\\s+", -1));
  }
}
