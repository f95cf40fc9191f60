//# allFunctionsCalledOnLoad
export{i as keepSubscribed}from"./subscription-Dun2XMP4.js";